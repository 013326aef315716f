import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { SwapAnswers, SwapTerms } from '@/components/schedule/swap-question'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { withRight } from '@/lib/core/links/open-link'
import { isHost } from '@/lib/core/records/night-summary'
import { groupsFor } from '@/lib/features/groups/queries'
import { answerSwapByLink } from '@/lib/features/schedule/actions'
import { findLinkedSwap } from '@/lib/features/schedule/queries'
import { signedInViewer } from '@/lib/web/current'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { nightPath, swapPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'
import { saidAt } from '@/lib/web/said'
import { currentGrants } from '@/lib/web/session'

export default async function SwapLinkPage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, query] = await Promise.all([params, searchParams])
  const linked = await linkPage(token, findLinkedSwap)
  const said = saidAt(swapPath(token), query.said)
  if (!linked && said)
    return (
      <StandalonePage
        title={said === 'accept' ? 'Swapped!' : 'Thanks for answering'}
        lead="She will see your answer."
      />
    )
  if (!linked)
    return (
      <StandalonePage
        title="That swap is no longer on offer"
        lead="It has been answered or withdrawn. Ask her if you aren’t sure."
      >
        {(await groupsFor(await currentGrants())).length > 0 && (
          <ButtonLink look="secondary" href="/">
            Go to your home page
          </ButtonLink>
        )}
      </StandalonePage>
    )
  const { link, swap } = linked
  const viewer = await signedInViewer(link.group.id)
  if (viewer && (viewer.organizer || isHost(swap.asked, viewer.player?.id))) redirect(nightPath(swap.asked))
  return (
    <StandalonePage above={link.group.name} title={`${swap.offered.hosts[0]?.name} would like to swap`}>
      <SwapTerms swap={swap} />
      {viewer && !withRight(link, 'answer-swap') ? (
        <p className="text-soft">This is for {swap.asked.hosts[0]?.name} to answer.</p>
      ) : (
        <SwapAnswers action={answerSwapByLink} values={{ token }} />
      )}
    </StandalonePage>
  )
}
