import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import { groupsOf } from '@/lib/base/lists'
import { formatMoney } from '@/lib/base/text/money'
import { sumOf } from '@/lib/bunco/sum'
import type { GroupRecord } from '@/lib/core/records/group'
import { addKittyEntry } from '@/lib/features/kitty/actions'
import type { Kitty } from '@/lib/features/kitty/queries'
import type { Spendable } from '@/lib/features/kitty/totals'
import { signedMoney } from '@/lib/features/kitty/words'
import { Entries } from './entries'

/** For a form that spends: what there is, and the choice of where it comes from. */
export function SpendFrom({
  spendable: { funds, rest },
  currency,
  label,
}: {
  spendable: Spendable
  currency: string
  label: string
}): ReactNode {
  if (funds.length === 0)
    return <p className="text-soft">The kitty has {formatMoney(rest, currency)} to spend.</p>
  const withAmount = (name: string, amount: number): string => `${name} (${formatMoney(amount, currency)})`
  return (
    <Select
      name="collectionId"
      label={label}
      options={personOptions(
        funds.map(({ id, name, left }) => ({ id, name: withAmount(name, left) })),
        withAmount('The rest of the kitty', rest),
      )}
    />
  )
}

export function OtherMoneyForm({
  group,
  collectionId,
  example,
  children,
}: {
  group: GroupRecord
  collectionId?: string
  example: string
  /** What there is to spend. */
  children: ReactNode
}): ReactNode {
  return (
    <Form
      action={addKittyEntry}
      values={{ groupId: group.id, collectionId }}
      clearWhenDone
      className="flex flex-col gap-3"
    >
      <TextField name="note" label="What for?" placeholder={example} />
      <FieldRow>
        <TextField name="amount" label="Amount" inputMode="decimal" />
        <TextField name="date" label="When?" type="date" defaultValue={group.today} max={group.today} />
      </FieldRow>
      <Choices
        name="direction"
        label="Which way?"
        options={[
          { value: 'out', label: 'Money out' },
          { value: 'in', label: 'Money in' },
        ]}
      />
      {children}
      <Submit look="secondary">Record it</Submit>
    </Form>
  )
}

export function OtherMoney({
  group,
  otherEntries,
  spendable,
}: Pick<Kitty, 'otherEntries'> & {
  group: GroupRecord
  /** Only for those who keep the kitty. */
  spendable: Spendable | null
}): ReactNode {
  return (
    <Card title="Other money">
      {spendable && (
        <OtherMoneyForm group={group} example="New dice, or cash we started with">
          <SpendFrom spendable={spendable} currency={group.currency} label="Which money?" />
        </OtherMoneyForm>
      )}
      {otherEntries.length > 0 ? (
        groupsOf(otherEntries, ({ season }) => season).map((entries) => {
          const season = entries[0].season ?? 'Outside the seasons'
          return (
            <section key={season} aria-label={season} className="flex flex-col gap-2 pt-2">
              <h3 className="flex justify-between gap-3 text-lg">
                {season}
                <span>
                  {signedMoney(
                    sumOf(entries, ({ amount }) => amount),
                    group.currency,
                  )}
                </span>
              </h3>
              <Entries group={group} entries={entries} mayUndo={spendable !== null} />
            </section>
          )
        })
      ) : (
        <p className="text-soft">Supplies, gifts and charity will be listed here.</p>
      )}
    </Card>
  )
}
