import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { FieldRow, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import { sumOf } from '@/lib/bunco/sum'
import type { GroupRecord } from '@/lib/core/records/group'
import { addKittyEntry } from '@/lib/features/kitty/actions'
import type { Kitty } from '@/lib/features/kitty/queries'
import type { Spendable } from '@/lib/features/kitty/totals'
import { signedMoney } from '@/lib/features/kitty/words'
import { Entries } from './entries'
import { SpendFrom } from './spend-from'

const NO_SEASON = 'Outside the seasons'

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
  /** Only for those who keep the kitty. */ spendable: Spendable | null
}): ReactNode {
  return (
    <Card title="Other money">
      {spendable && (
        <OtherMoneyForm group={group} example="New dice, or cash we started with">
          <SpendFrom spendable={spendable} currency={group.currency} label="Which money?" />
        </OtherMoneyForm>
      )}
      {otherEntries.length > 0 ? (
        [...new Set(otherEntries.map(({ season }) => season))].map((season) => {
          const entries = otherEntries.filter((entry) => entry.season === season)
          return (
            <section key={season ?? ''} aria-label={season ?? NO_SEASON} className="flex flex-col gap-2 pt-2">
              <h3 className="flex justify-between gap-3 text-lg">
                {season ?? NO_SEASON}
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
