import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { openPersonalLink } from '@/lib/features/accounts/sign-in-actions'
import { signedInViewer } from '@/lib/web/current'
import { destinationIn } from '@/lib/web/destination'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'
import { openedPage } from '@/lib/web/rate-guards'

/** Chat previews and mail scanners open links too, so it takes a button to come in. */
export default async function JoinPage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, query] = await Promise.all([params, searchParams])
  const link = await openedPage(token, 'come-in')
  const player = link?.owner
  if (!player)
    return (
      <StandalonePage
        title="This link no longer works"
        lead="Ask your organizer to text you a new one. You don’t need a password."
      />
    )

  const { group } = link
  const [viewer, to] = await Promise.all([signedInViewer(group.id), destinationIn(group.id, query.to)])
  const current = viewer?.player ?? viewer?.organizer
  const isForOneNight = link.nightId !== null
  // A pass adds nothing on a phone that is in.
  if (viewer && (isForOneNight || viewer.player?.id === player.id)) redirect(to)
  return (
    <StandalonePage
      title={current ? `Switch to ${player.name}?` : `Hello, ${firstName(player.name)}!`}
      lead={
        current
          ? `This is ${player.name}’s link, and on this device you are ${current.name}.`
          : isForOneNight
            ? `This opens the night that you are hosting for ${group.name}.`
            : `You’re invited to ${group.name}. There’s no password: this device will remember you.`
      }
    >
      <ActionButton action={openPersonalLink} values={{ token, to }} look={current ? 'secondary' : 'primary'}>
        {current ? `Switch to ${player.name}` : 'Come on in'}
      </ActionButton>
      {current && <ButtonLink href={groupPath(group.id)}>Stay {current.name}</ButtonLink>}
    </StandalonePage>
  )
}
