import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Columns } from '@/components/ui/page'
import { Facts } from '@/components/ui/rows'
import type { House } from '@/lib/house-rules/mutations'
import { describePrizePlan, describeRules } from '@/lib/house-rules/words'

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
  return (
    <Columns>
      <Card title="Prizes" action={change('prizes', 'prizes')}>
        <Facts facts={describePrizePlan(house.prizePlan, house.currency)} />
      </Card>
      <Card title="How we play" action={change('play', 'rules')}>
        <Facts facts={describeRules(house.rules)} />
      </Card>
    </Columns>
  )
}
