import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { KeptFields, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import type { GroupRecord } from '@/lib/core/records/group'
import { hasMoney } from '@/lib/core/records/has-money'
import { saveGroup } from '@/lib/features/groups/actions'
import { groupFormValues } from '@/lib/features/groups/form-values'
import { groupPath } from '@/lib/web/paths'
import { TimeZoneField } from './time-zone-field'

const FAMILIAR_CURRENCIES = ['USD', 'CAD', 'EUR', 'GBP', 'AUD', 'NZD']

export async function GroupDetailsForm({ group }: { group: GroupRecord }): Promise<ReactNode> {
  const names = new Intl.DisplayNames('en', { type: 'currency' })
  const currencies = [...new Set([...FAMILIAR_CURRENCIES, ...Intl.supportedValuesOf('currency')])]
  return (
    <Form action={saveGroup} values={{ groupId: group.id }} stored={groupFormValues(group)}>
      <TextField name="name" label="Group name" />
      <TimeZoneField zones={Intl.supportedValuesOf('timeZone')} />
      {(await hasMoney({ group })) ? (
        <Select
          name="currency"
          label="Currency"
          options={currencies.map((value) => ({ value, label: names.of(value) ?? value }))}
          hint="Amounts aren’t converted."
        />
      ) : (
        <>
          <KeptFields names={['currency']} />
          <ButtonLink look="quiet" href={groupPath(group.id, 'collections')}>
            Need to collect for something?
          </ButtonLink>
        </>
      )}
      <Choices
        name="silenceIsYes"
        label="When a member hasn’t answered"
        options={[
          { value: 'true', label: 'Count her as coming' },
          { value: 'false', label: 'Leave her out of the head count' },
        ]}
      />
      <Submit>Save</Submit>
    </Form>
  )
}
