import type { ReactNode } from 'react'
import { PeopleField } from '@/components/roster/people-field'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { startGroup } from '@/lib/features/groups/actions'
import { TimeZoneField } from './time-zone-field'

export function NewGroupForm(): ReactNode {
  return (
    <Form action={startGroup}>
      <TextField name="name" label="Group name" placeholder="Thursday Bunco" />
      <TimeZoneField zones={Intl.supportedValuesOf('timeZone')} />
      <PeopleField label="Your players" />
      <Submit>Start our group</Submit>
    </Form>
  )
}
