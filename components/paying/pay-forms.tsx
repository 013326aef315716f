import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import type { Access } from '@/lib/core/access/access'
import { savePayNames } from '@/lib/features/paying/actions'
import { APPS, appsFor } from '@/lib/features/paying/apps'
import { payNamesFormValues } from '@/lib/features/paying/form-values'
import { findOwnPayNames } from '@/lib/features/paying/queries'

export async function PayNamesForm({ access }: { access: Access<'choose-how-paid'> }): Promise<ReactNode> {
  const names = await findOwnPayNames(access)
  return (
    <Card title="Fill in any that you use">
      <Form action={savePayNames} values={{ groupId: access.groupId }} stored={payNamesFormValues(names)}>
        {appsFor(access.group.currency).map((app) => (
          <TextField
            key={app}
            name={app}
            label={APPS[app].label}
            hint={app === 'zelle' ? 'Your phone or e-mail.' : `Like ${APPS[app].example}.`}
            autoCapitalize="none"
          />
        ))}
        <Submit>Save</Submit>
      </Form>
    </Card>
  )
}
