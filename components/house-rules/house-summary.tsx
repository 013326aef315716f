import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Columns } from '@/components/ui/page'
import { Facts, Row, Rows } from '@/components/ui/rows'
import type { House } from '@/lib/house-rules/mutations'
import { describePrizePlan, describeRules } from '@/lib/house-rules/words'
import { categoryBeside, describeRewardAndCost } from '@/lib/prizes/words'

/** `editAt` is this page's own path, given to a viewer who may change what it shows. */
export function HouseSummary({
  house,
  editAt,
}: {
  house: House & { currency: string }
  editAt?: string
}): ReactNode {
  const change = (page: string, what: string): ReactNode =>
    editAt && (
      <ButtonLink look="small" href={`${editAt}/${page}`}>
        Change<span className="sr-only"> the {what}</span>
      </ButtonLink>
    )
  const { Prizes: _listed, ...terms } = describePrizePlan(house.prizePlan, house.currency)
  return (
    <Columns>
      <Card title="Prizes" action={change('prizes', 'prizes')}>
        {house.prizePlan.prizes.length === 0 && <p className="text-soft">No prizes: it’s for the glory.</p>}
        <Rows>
          {house.prizePlan.prizes.map((prize) => (
            <Row
              key={prize.id}
              title={`${prize.name}: ${describeRewardAndCost(prize, house.currency)}`}
              detail={categoryBeside(prize)}
            />
          ))}
        </Rows>
        <h3 className="pt-2 text-lg">Money and ties</h3>
        <Facts facts={terms} />
      </Card>
      <Card title="How we play" action={change('play', 'rules')}>
        <Facts facts={describeRules(house.rules)} />
      </Card>
    </Columns>
  )
}
