import { ArrowLeftRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { LinkRow, Rows } from '@/components/ui/rows'
import { formatDate } from '@/lib/base/text/dates'
import type { SwapAnswer } from '@/lib/features/schedule/swaps'
import { nightPath } from '@/lib/web/paths'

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
