import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import type { GroupRecord } from '@/lib/groups/record'
import { addKittyEntry } from '@/lib/kitty/actions'
import type { Kitty } from '@/lib/kitty/queries'
import { Entries } from './entries'

export function OtherMoney({
  group,
  otherEntries,
  organizes,
}: Pick<Kitty, 'otherEntries'> & { group: GroupRecord; organizes: boolean }): ReactNode {
  return (
    <Card title="Other money">
      {organizes && (
        <Form
          action={addKittyEntry}
          values={{ groupId: group.id }}
          clearWhenDone
          className="flex flex-col gap-3"
        >
          <TextField name="note" label="What for?" placeholder="New dice, or cash we started with" />
          <TextField name="amount" label="Amount" inputMode="decimal" />
          <Choices
            name="direction"
            label="Which way?"
            options={[
              { value: 'out', label: 'Money out' },
              { value: 'in', label: 'Money in' },
            ]}
          />
          <Submit look="secondary">Record it</Submit>
        </Form>
      )}
      {otherEntries.length > 0 ? (
        <Entries group={group} entries={otherEntries} mayUndo={organizes} />
      ) : (
        <p className="text-soft">Supplies, gifts and charity will be listed here.</p>
      )}
    </Card>
  )
}
