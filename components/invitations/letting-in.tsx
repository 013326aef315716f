import type { ReactNode } from 'react'
import { RefreshUntilLetIn } from '@/components/joining/waiting'
import { ButtonLink, type ButtonLook } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { sendsMail, sendsTexts } from '@/lib/core/outbox/reach'
import { askInByInvitation } from '@/lib/features/invitations/actions'
import type { Invitation } from '@/lib/features/invitations/queries'
import type { NamedHolder } from '@/lib/features/joining/this-browser'
import { nightPath } from '@/lib/web/paths'

type Props = { invitation: Invitation; holder: NamedHolder | null }

/** To one of the night's pages. Where the invitation knows her name and her phone is not in, the tap asks for her. */
export function NightPageButton({
  invitation: { token, night },
  holder,
  page,
  look,
  children,
}: Props & { page?: string; look: ButtonLook; children: ReactNode }): ReactNode {
  const to = nightPath(night, page)
  const isIn = holder?.isKnown && holder.phoneId !== undefined
  return !holder || isIn ? (
    <ButtonLink look={look} href={to}>
      {children}
    </ButtonLink>
  ) : (
    <ActionButton action={askInByInvitation} values={{ token, as: holder.player.id, to }} look={look}>
      {children}
    </ActionButton>
  )
}

/** The page shows the address by itself once she has been let in. */
export function WaitingForAddress({ invitation: { night }, holder }: Props): ReactNode {
  const [hostess] = night.hosts
  const who =
    hostess && hostess.id !== holder?.player.id
      ? `${firstName(hostess.name)} or your organizer`
      : 'your organizer'
  return (
    <Notice>
      <RefreshUntilLetIn />
      <p>
        The address will show here once {who} has said that this is your phone. That is needed only once.
        {(sendsMail() || sendsTexts()) &&
          ' Or look in your texts and e-mail for a link from us, and open it here.'}
      </p>
    </Notice>
  )
}
