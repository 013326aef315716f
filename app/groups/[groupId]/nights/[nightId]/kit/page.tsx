import type { ReactNode } from 'react'
import { Scorecards } from '@/components/cards/paper-scorecards'
import { TableSheets, TurnsSheet } from '@/components/cards/paper-sheets'
import { HowToPlay } from '@/components/house-rules/how-to-play'
import { backToNight } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { PrintButton } from '@/components/ui/print-button'
import { describeRoom } from '@/lib/core/words/nights'
import { describePrizePlan, howPrizesGo } from '@/lib/features/house-rules/words'
import { listTurns, readPlayView } from '@/lib/features/play/queries'
import { termsAt } from '@/lib/features/prizes/terms'
import { nightPage, type NightPageProps } from '@/lib/web/pages'

export default async function PrintoutsPage(props: NightPageProps): Promise<ReactNode> {
  const { access, night } = await nightPage(props, 'see-invitation')
  const { tables, sittingOut, round } = await readPlayView(access, 1)
  const turns = await listTurns(access, night)
  const { plan, currency, basis } = termsAt(night)
  const { 'Buy-in': buyIn, Prizes: prizes = '' } = describePrizePlan(plan, currency)
  return (
    <Page
      title="Cards and signs to print"
      lead={`${describeRoom(night)} It fits Letter or A4.`}
      back={backToNight(night)}
      action={<PrintButton>Print the kit</PrintButton>}
    >
      <div className="rounded-xl bg-card p-2 print:p-0.5">
        <Scorecards
          night={night}
          first={round > 0 ? { tables, sittingOut } : undefined}
          firstOut={turns[0] ?? []}
        />
        <TableSheets night={night} />
        <TurnsSheet night={night} turns={turns} />
        <section data-piece className="flex break-before-page flex-col gap-3 p-2">
          <h2 className="text-3xl">How we play at {access.group.name}</h2>
          <HowToPlay night={night} />
          <h2 className="text-xl">The prizes{buyIn && `, for a ${buyIn} buy-in`}</h2>
          <p>{prizes.replaceAll('\n', ' · ')}</p>
          {plan.prizes.length > 0 && (
            <p>{[basis, ...howPrizesGo(plan, currency)].filter(Boolean).join(' ')}</p>
          )}
        </section>
      </div>
    </Page>
  )
}
