import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/site/ready-message'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { swapOfferText } from '@/lib/messages/texts'
import type { NightRecord } from '@/lib/nights/record'
import type { NightSummary } from '@/lib/nights/summary'
import { describeHosts } from '@/lib/nights/words'
import { answerSwap, proposeSwap } from '@/lib/schedule/actions'
import type { SwapRecord } from '@/lib/schedule/queries'
import { nightFields } from '@/lib/site/paths'
import { formatDate } from '@/lib/text/dates'

export function SwapOffer({
  night,
  swap,
  origin,
}: {
  night: NightRecord
  swap: SwapRecord
  origin: string
}): ReactNode {
  return (
    <Card title={`Now ask ${swap.asked.hosts[0]?.name}`}>
      <ReadyMessage message={swapOfferText(swap, origin)} to={swap.asked.hosts.slice(0, 1)} />
      <ActionButton
        action={answerSwap}
        values={{ ...nightFields(night), swapId: swap.id, answer: 'withdraw' }}
        look="quiet"
      >
        Withdraw the offer
      </ActionButton>
    </Card>
  )
}

export function SwapChoices({ night, others }: { night: NightRecord; others: NightSummary[] }): ReactNode {
  return (
    <Card title="Which night would suit you?">
      <Rows>
        {others.map((other) => (
          <Row key={other.id} title={formatDate(other.date, 'day')} detail={describeHosts(other)}>
            <ActionButton
              action={proposeSwap}
              values={{ ...nightFields(night), askedNightId: other.id }}
              look="small"
              label={`Ask ${other.hosts[0]?.name}`}
            >
              Ask
            </ActionButton>
          </Row>
        ))}
      </Rows>
    </Card>
  )
}
