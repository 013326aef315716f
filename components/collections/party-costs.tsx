import type { ReactNode } from 'react'
import { Entries } from '@/components/kitty/entries'
import { SpendFrom } from '@/components/kitty/other-money'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { allowed, authorize } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { hasMoney } from '@/lib/core/records/has-money'
import type { NightRecord } from '@/lib/core/records/night'
import { addKittyEntry } from '@/lib/features/kitty/actions'
import { findSpendable, listOtherEntries } from '@/lib/features/kitty/queries'
import { nightFields } from '@/lib/web/hidden-fields'

export async function PartyCosts({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const keeper = allowed(viewer, 'keep-kitty')
  if (!keeper || !(await hasMoney(viewer))) return null
  const [spendable, paid] = await Promise.all([
    findSpendable(keeper),
    listOtherEntries(authorize(viewer, 'see-group'), night.id),
  ])
  return (
    <Card title="Pay for it from the kitty">
      <Form
        action={addKittyEntry}
        values={{ ...nightFields(night), direction: 'out', note: 'The party' }}
        clearWhenDone
        className="flex flex-col gap-3"
      >
        <TextField name="amount" label="What it cost" inputMode="decimal" />
        <SpendFrom spendable={spendable} currency={night.currency} label="Out of" />
        <Submit look="secondary">Record it</Submit>
      </Form>
      {paid.length > 0 && <Entries group={viewer.group} entries={paid} mayUndo />}
    </Card>
  )
}
