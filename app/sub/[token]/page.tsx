import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { InvitationCover } from '@/components/covers/cover'
import { ReadyMessage } from '@/components/messages/ready-message'
import { StandalonePage } from '@/components/site/standalone-page'
import { SubAnswerForm } from '@/components/subs/sub-answer-form'
import { ButtonLink } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { attendeeOf } from '@/lib/core/records/night'
import { describeWhen } from '@/lib/core/words/nights'
import { coverOf } from '@/lib/features/covers/covers'
import { backedOutText } from '@/lib/features/notices/texts'
import { findLinkedRequest } from '@/lib/features/subs/link'
import { readSubsContacts } from '@/lib/features/subs/queries'
import { currentViewer } from '@/lib/web/current'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { nightPath, subRequestPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'
import { saidAt } from '@/lib/web/said'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function SubRequestPage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, query] = await Promise.all([params, searchParams])
  const linked = await linkPage(token, findLinkedRequest)
  if (!linked)
    return (
      <StandalonePage
        title="No sub needed now"
        lead="Thank you for looking! The seat is no longer on offer, or the night has moved. If you thought the seat was yours, ask whoever sent you this."
      />
    )

  const { link, night, request, offer, subs } = linked
  const [{ group }, said] = [link, saidAt(subRequestPath(token), query.said)]
  const player = (await currentViewer(group.id))?.player
  if (player && player.role !== 'member' && attendeeOf(night, player.id)) redirect(nightPath(night))
  if (said === 'no')
    return (
      <StandalonePage title="Thanks for answering" lead="Maybe next time!">
        <ButtonLink look="quiet" href={subRequestPath(token)}>
          I can play after all
        </ButtonLink>
      </StandalonePage>
    )
  if (said === 'sorry') {
    return (
      <StandalonePage
        title="Your seat is open again"
        lead={`Please send this to ${request.forPlayer?.name ?? 'whoever asked you'}, and to the hostess.`}
      >
        <ReadyMessage
          message={backedOutText(
            { group, night, origin: (await sharedAddress()).origin },
            request.forPlayer,
            token,
          )}
          to={link.kind === 'sub-request' ? await readSubsContacts(night, request.forPlayer) : []}
        />
      </StandalonePage>
    )
  }

  const who = offer?.forPlayer ? `${offer.forPlayer.name} needs a sub` : 'We need one more'

  const title = offer ? 'Can you play?' : 'That seat is taken'
  return (
    <StandalonePage
      title={title}
      banner={<InvitationCover name={coverOf(night)} above={group.name} title={title} />}
      lead={<strong className="text-lg text-ink">{describeWhen(night)}</strong>}
    >
      {offer !== request && (
        <Notice>
          Thank you! Someone else said yes first.
          {offer ? ' But another seat is open that night.' : ' We hope to see you next time.'}
        </Notice>
      )}
      {offer ? (
        <>
          <h2 className="text-center text-xl">{who}</h2>
          <SubAnswerForm
            token={token}
            subs={subs}
            known={subs.find(({ id }) => id === (player?.id ?? link.owner?.id ?? query.as))}
            requestId={offer.id}
          />
        </>
      ) : (
        <p className="text-center text-soft">
          Was it you? Open the link on the phone that you answered on, or ask for your own link.
        </p>
      )}
    </StandalonePage>
  )
}
