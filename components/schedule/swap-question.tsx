import { ArrowLeftRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Form, type FormProps } from '@/components/ui/form'
import { LinkRow, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import type { Viewer } from '@/lib/core/access/viewer'
import { answerSwap } from '@/lib/features/schedule/actions'
import type { SwapRecord } from '@/lib/features/schedule/queries'
import type { SwapAnswer } from '@/lib/features/schedule/swaps'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

export function SwapAnswers({ action, values }: Pick<FormProps, 'action' | 'values'>): ReactNode {
  return (
    <Form action={action} values={values} className="flex flex-wrap gap-3 *:grow">
      <Submit name="answer" value="accept">
        Yes, let’s swap
      </Submit>
      <Submit name="answer" value="decline" look="secondary">
        Sorry, no
      </Submit>
    </Form>
  )
}

export function SwapTerms({
  swap: { offered, asked },
  readerId,
}: {
  swap: SwapRecord
  readerId?: string
}): ReactNode {
  const [hostess] = asked.hosts
  return (
    <p>
      She would host on {formatDate(asked.date, 'day')}, and{' '}
      {hostess?.id === readerId ? 'you' : hostess?.name} on <strong>{formatDate(offered.date, 'day')}</strong>
      .
    </p>
  )
}

export function SwapQuestion({ viewer, swap }: { viewer: Viewer; swap: SwapRecord }): ReactNode {
  return (
    <Card title={`${swap.offered.hosts[0]?.name} would like to swap`}>
      <SwapTerms swap={swap} readerId={viewer.player?.id} />
      <SwapAnswers action={answerSwap} values={{ ...nightFields(swap.asked), swapId: swap.id }} />
    </Card>
  )
}

export function SwapAnswerCard({ accepted, hers, who }: SwapAnswer): ReactNode {
  const day = formatDate(hers.date, 'day')
  return (
    <Card title="Your swap">
      <Rows>
        <LinkRow
          href={nightPath(hers, accepted ? undefined : 'swap')}
          icon={<ArrowLeftRight />}
          title={accepted ? `${who} said yes` : `${who} can’t swap`}
          detail={accepted ? `You now host on ${day}.` : `You still host on ${day}. Ask someone else?`}
        />
      </Rows>
    </Card>
  )
}
