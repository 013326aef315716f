import type { ReactNode } from 'react'
import { FieldRow, Select, TextArea, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import type { Viewer } from '@/lib/core/access/viewer'
import { membersAt, type NightRecord } from '@/lib/core/records/night'
import { saveFundraiser } from '@/lib/features/fundraiser/actions'
import { fundraiserFormValues } from '@/lib/features/fundraiser/form-values'
import type { CollectionRecord } from '@/lib/features/kitty/funds'
import { nightFields } from '@/lib/web/hidden-fields'

export function FundraiserForm({
  viewer,
  night,
  saved,
}: {
  viewer: Viewer
  night: NightRecord
  saved?: CollectionRecord
}): ReactNode {
  const collectors = [
    ...new Map([...night.hosts, ...membersAt(night)].map(({ id, name }) => [id, { id, name }])).values(),
  ]
  return (
    <Form
      action={saveFundraiser}
      values={nightFields(night)}
      stored={fundraiserFormValues(saved, night.currency)}
    >
      <TextField name="name" label="In aid of" placeholder="The food bank" />
      <TextArea name="about" label="A few words about it" rows={3} />
      <FieldRow>
        <TextField name="amount" label="Price" inputMode="decimal" />
        <TextField name="places" label="Places" inputMode="numeric" />
      </FieldRow>
      {saved && (
        <Checkbox
          name="repricesUnpaid"
          label="Use this price for everyone who hasn’t paid"
          hint="Otherwise whoever has signed up keeps her price."
        />
      )}
      <Select
        name="collectorId"
        label="Who takes the money?"
        hint="Her Venmo, PayPal, Cash App or Zelle name will be on the public page."
        options={personOptions(collectors)}
        defaultValue={night.hosts[0]?.id ?? viewer.player?.id}
      />
      <Submit look={saved ? 'secondary' : 'primary'}>{saved ? 'Save' : 'Make the sign-up page'}</Submit>
    </Form>
  )
}
