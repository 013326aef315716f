import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import type { NightRecord } from '@/lib/core/records/night'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { describeHosts } from '@/lib/core/words/nights'
import { swapOfferText } from '@/lib/features/notices/texts'
import { answerSwap, proposeSwap, sayTheyHaveSwapped } from '@/lib/features/schedule/actions'
import { swapOfferToken, type SwapRecord } from '@/lib/features/schedule/queries'
import { nightFields } from '@/lib/web/hidden-fields'

export async function SwapOffer({
  night,
  swap,
  origin,
}: {
  night: NightRecord
  swap: SwapRecord
  origin: string
}): Promise<ReactNode> {
  return (
    <Card title={`Now ask ${swap.asked.hosts[0]?.name}`}>
      <ReadyMessage
        message={swapOfferText(swap, origin, await swapOfferToken(swap))}
        to={swap.asked.hosts.slice(0, 1)}
      />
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

type ChoicesProps = { night: NightRecord; others: NightSummary[]; mayRecord: boolean }

export function SwapChoices({ night, others, mayRecord }: ChoicesProps): ReactNode {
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
            {mayRecord && (
              <ActionButton
                action={sayTheyHaveSwapped}
                values={{ ...nightFields(night), askedNightId: other.id }}
                look="small"
                label={`Already agreed with ${other.hosts[0]?.name}`}
              >
                Already agreed
              </ActionButton>
            )}
          </Row>
        ))}
      </Rows>
    </Card>
  )
}
