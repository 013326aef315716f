import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { FieldRow, KeptFields, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { optionsFrom } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import { formatMoney } from '@/lib/base/text/money'
import { type PrizePlan, usesMoney } from '@/lib/bunco/prizes'
import { savePrizePlan } from '@/lib/features/house-rules/actions'
import { prizePlanFormValues } from '@/lib/features/house-rules/form-values'
import { TIES_WORDS } from '@/lib/features/house-rules/words'
import { PrizeListEditor } from './prize-list-editor'

/** `withMoney` shows the amounts to a group that has none so far. */
type Props = { plan: PrizePlan; currency: string; groupId: string; nightId?: string; withMoney?: boolean }

function WhoMayWin(): ReactNode {
  return (
    <>
      <Checkbox name="buncosBreakTies" label="A tie on wins goes to most Buncos" />
      <Checkbox
        name="onePrizeEach"
        label="One prize each"
        hint="List the best prize first. Ties roll off unless the hostess splits."
      />
      <Checkbox name="subsWin" label="Subs may win" />
    </>
  )
}

function FormWithoutMoney({ plan, currency, ...scope }: Omit<Props, 'withMoney'>): ReactNode {
  return (
    <Form action={savePrizePlan} values={scope} stored={prizePlanFormValues(plan, currency)}>
      <KeptFields names={['buyIn', 'unit', 'ties']} />
      <PrizeListEditor />
      <Card title="Who wins what">
        <div>
          <Checkbox
            name="bringsGifts"
            label="Everyone brings a gift"
            hint="Closing shows the order in which you pick."
          />
          <WhoMayWin />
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
  if (!withMoney && !usesMoney(plan)) return <FormWithoutMoney plan={plan} currency={currency} {...scope} />
  return (
    <Form action={savePrizePlan} values={scope} stored={prizePlanFormValues(plan, currency)}>
      <PrizeListEditor currency={currency} />
      <Card title="Money and ties">
        <FieldRow>
          <TextField name="buyIn" label="Buy-in" inputMode="decimal" />
          <Select name="ties" label="In a tie" options={optionsFrom(TIES_WORDS)} />
        </FieldRow>
        <Select
          name="subOwes"
          label="A sub’s buy-in is paid by"
          options={optionsFrom({ true: 'The sub', false: 'The member she replaces' })}
        />
        <TextField
          name="unit"
          label="Round shares down to"
          inputMode="decimal"
          hint={`${formatMoney(100, currency)} keeps coins out of the envelopes.`}
        />
        <div>
          <Checkbox name="absentOwes" label="A member who is away pays, if she has no sub" />
          <Checkbox
            name="scale"
            label="Cash prizes depend on how many play"
            hint="Fewer players, smaller prizes."
          />
          <Checkbox
            name="hostessKeepsPot"
            label="The buy-ins go to the hostess"
            hint="For food and gifts. Any cash prizes are paid first."
          />
          <Checkbox
            name="sharesTraveler"
            label="Split the traveler’s cash"
            hint="Between everyone who takes it in the last round."
          />
          <WhoMayWin />
        </div>
      </Card>
      <Submit>Save the prizes</Submit>
    </Form>
  )
}
