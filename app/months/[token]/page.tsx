import type { ReactNode } from 'react'
import { WrongNameButton } from '@/components/joining/welcome'
import { WishesForm } from '@/components/schedule/month-wishes'
import { StandalonePage } from '@/components/site/standalone-page'
import { NameLinks } from '@/components/ui/name-links'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { holderProof } from '@/lib/core/access/access'
import { askToComeIn } from '@/lib/features/joining/actions'
import { holderOf } from '@/lib/features/joining/this-browser'
import { saveWishesByLink } from '@/lib/features/schedule/actions'
import { mayClaimWishes } from '@/lib/features/schedule/hosting'
import { listRotaMembers } from '@/lib/features/schedule/queries'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { groupPath, wishesPath } from '@/lib/web/paths'
import { openedPage } from '@/lib/web/rate-guards'

export default async function WishesLinkPage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, { as }] = await Promise.all([params, searchParams])
  const link = await openedPage(token, 'give-wishes')
  if (!link)
    return (
      <StandalonePage
        title="This link has run out"
        lead="Ask your organizer for a new one, or just tell her your months."
      />
    )
  const [members, holder] = await Promise.all([
    listRotaMembers(holderProof(link, null, null)),
    holderOf(link),
  ])
  const member = members.find(({ id }) => id === (holder?.player.id ?? as))
  const mayWrite =
    member && (holder?.isKnown || (await mayClaimWishes(holderProof(link, holder, null), member)))
  const groupId = link.group.id
  return (
    <StandalonePage
      above={link.group.name}
      title={member ? `${member.name}’s months` : 'Which months could you host?'}
      lead={member ? 'Nobody is given a month that she can’t host.' : 'Tap your name.'}
    >
      {member ? (
        <>
          {mayWrite ? (
            <WishesForm member={member} action={saveWishesByLink} values={{ token }} />
          ) : (
            <>
              <Notice>
                {member.name}’s months have been given already. To change them, this phone has to be let in.
              </Notice>
              <ActionButton
                action={askToComeIn}
                values={{ groupId, name: member.name, to: groupPath(groupId, `hosting/${member.id}`) }}
                look="primary"
              >
                Ask to be let in
              </ActionButton>
            </>
          )}
          {!holder?.isKnown && (
            <WrongNameButton groupId={groupId} name={member.name} back={wishesPath(token)} />
          )}
        </>
      ) : (
        <NameLinks path={wishesPath(token)} people={members} />
      )}
    </StandalonePage>
  )
}
