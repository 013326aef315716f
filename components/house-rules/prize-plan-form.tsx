import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { optionsFrom } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import { formatMoney } from '@/lib/base/text/money'
import { type PrizePlan, usesMoney } from '@/lib/bunco/prizes'
import { savePrizePlan } from '@/lib/features/house-rules/actions'
import { TIES_WORDS } from '@/lib/features/house-rules/words'
import { PrizeListEditor } from './prize-list-editor'

/** `withMoney` shows the amounts to a group that has none so far. */
type Props = { plan: PrizePlan; currency: string; groupId: string; nightId?: string; withMoney?: boolean }

function WhoMayWin({ plan }: Pick<Props, 'plan'>): ReactNode {
  return (
    <>
      <Checkbox
        name="buncosBreakTies"
        label="A tie on wins goes to most Buncos"
        defaultChecked={plan.buncosBreakTies}
      />
      <Checkbox
        name="onePrizeEach"
        label="One prize each"
        hint="List the best prize first. Ties roll off unless the hostess splits."
        defaultChecked={plan.onePrizeEach}
      />
      <Checkbox name="subsWin" label="Subs may win" defaultChecked={plan.subsWin} />
    </>
  )
}

function FormWithoutMoney({ plan, ...scope }: Omit<Props, 'currency'>): ReactNode {
  const { groupId, nightId } = scope
  return (
    <Form action={savePrizePlan} values={{ groupId, nightId, buyIn: '0', unit: '1', ties: plan.ties }}>
      <PrizeListEditor saved={plan.prizes} />
      <Card title="Who wins what">
        <div>
          <Checkbox
            name="bringsGifts"
            label="Everyone brings a gift"
            hint="Closing shows the order in which you pick."
            defaultChecked={plan.bringsGifts}
          />
          <WhoMayWin plan={plan} />
        </div>
      </Card>
      <Submit>Save the prizes</Submit>
      <ButtonLink look="quiet" href="?money=yes">
        Play for money instead
      </ButtonLink>
    </Form>
  )
}

export function PrizePlanForm({ plan, currency, withMoney, ...scope }: Props): ReactNode {
  if (!withMoney && !usesMoney(plan)) return <FormWithoutMoney plan={plan} {...scope} />
  return (
    <Form action={savePrizePlan} values={scope}>
      <PrizeListEditor saved={plan.prizes} currency={currency} />
      <Card title="Money and ties">
        <FieldRow>
          <TextField
            name="buyIn"
            label="Buy-in"
            inputMode="decimal"
            defaultValue={formatMoney(plan.buyIn, currency)}
          />
          <Select name="ties" label="In a tie" options={optionsFrom(TIES_WORDS)} defaultValue={plan.ties} />
        </FieldRow>
        <Select
          name="subOwes"
          label="A sub’s buy-in is paid by"
          options={optionsFrom({ true: 'The sub', false: 'The member she replaces' })}
          defaultValue={`${plan.subOwes}`}
        />
        <TextField
          name="unit"
          label="Round shares down to"
          inputMode="decimal"
          defaultValue={formatMoney(plan.unit, currency)}
          hint={`${formatMoney(100, currency)} keeps coins out of the envelopes.`}
        />
        <div>
          <Checkbox name="absentOwes" label="Away with no sub still pays" defaultChecked={plan.absentOwes} />
          <Checkbox
            name="scale"
            label="Scale cash prizes to the pot"
            hint="Fewer players, smaller prizes."
            defaultChecked={plan.scale}
          />
          <Checkbox
            name="hostessKeepsPot"
            label="The buy-ins go to the hostess"
            hint="For food and gifts. Any cash prizes are paid first."
            defaultChecked={plan.hostessKeepsPot}
          />
          <Checkbox
            name="sharesTraveler"
            label="Split the traveler’s cash"
            hint="Between everyone who takes it in the last round."
            defaultChecked={plan.sharesTraveler}
          />
          <WhoMayWin plan={plan} />
        </div>
      </Card>
      <Submit>Save the prizes</Submit>
    </Form>
  )
}
