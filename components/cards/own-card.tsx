import type { ReactNode } from 'react'
import { KeepOffline } from '@/components/live/keep-offline'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { NO_TOTALS, sameTotals, type Totals } from '@/lib/bunco/cards'
import { UNMARKED_CARD } from '@/lib/bunco/marks'
import { countsOnCard } from '@/lib/bunco/prizes'
import type { Attendee, NightRecord } from '@/lib/core/records/night'
import { cardAt, hasSittingOut, totalsFieldsOf } from '@/lib/core/records/night-results'
import { describeScore } from '@/lib/core/words/cards'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightApiPath } from '@/lib/web/paths'
import { MarkedCard } from './marked-card'
import { OwnTotals } from './own-totals'

const NOT_OPEN = {
  planned: 'Your card opens on the day.',
  closed: 'This night is closed. If your card is wrong, ask the hostess to reopen it.',
  cancelled: 'This night was cancelled.',
  correcting: 'The hostess is correcting this night. If your card is wrong, tell her.',
}

const isWritten = (totals: Totals = NO_TOTALS): boolean => !sameTotals(totals, NO_TOTALS)

type Props = { night: NightRecord; attendee: Attendee; mayWrite: boolean }

export function OwnCard({ night, attendee, mayWrite }: Props): ReactNode {
  const { rounds, rules } = night
  const status = night.status === 'open' && !mayWrite ? 'correcting' : night.status
  const usesTotals = isWritten(attendee.sources.player)
  const counted = describeScore(cardAt(attendee, rounds))
  const showsRounds =
    !usesTotals && (status === 'open' || Boolean(attendee.sources.marks ?? attendee.sources.table))
  return (
    <>
      {status !== 'open' && <Notice>{NOT_OPEN[status]}</Notice>}
      {isWritten(attendee.sources.hostess) ? (
        <Notice>
          {attendee.saved.hostess?.by} has entered your card, so it counts as {counted}.
        </Notice>
      ) : (
        usesTotals && status !== 'open' && <Notice>Your totals: {counted}.</Notice>
      )}
      {status === 'open' && <KeepOffline />}
      {showsRounds && (
        <MarkedCard
          key={`${night.id}:${attendee.player.id}`}
          url={nightApiPath(night, 'marks')}
          values={nightFields(night)}
          fromTables={attendee.sources.table ?? UNMARKED_CARD}
          playerId={attendee.player.id}
          saved={attendee.sources.marks ?? UNMARKED_CARD}
          rounds={rounds}
          rules={{ targets: rules.targets }}
          counts={countsOnCard(rules, night.prizePlan)}
          canSitOut={hasSittingOut(night)}
          locked={status !== 'open'}
        />
      )}
      {status === 'open' && (
        <Card>
          <Disclosure summary={usesTotals ? 'Your totals' : 'Just type my totals'} open={usesTotals}>
            <OwnTotals
              values={nightFields(night)}
              attendee={attendee}
              rounds={rounds}
              fields={totalsFieldsOf(night)}
              inUse={usesTotals}
            />
          </Disclosure>
        </Card>
      )}
    </>
  )
}
