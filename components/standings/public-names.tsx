import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { savePublicNames } from '@/lib/features/story/actions'
import { publicNamesFormValues } from '@/lib/features/story/form-values'
import type { PublicPerson } from '@/lib/features/story/public'

export function PublicNames({ groupId, people }: { groupId: string; people: PublicPerson[] }): ReactNode {
  if (people.length === 0) return null
  return (
    <Card title="The names that it shows">
      <p>Change any that looks wrong. Empty a box to go back to the site’s own choice.</p>
      <Form action={savePublicNames} values={{ groupId }} stored={publicNamesFormValues(people)}>
        <div className="grid gap-x-4 gap-y-2 sm:grid-cols-2">
          {people.map(({ id, name }) => (
            <TextField key={id} name={`names.${id}`} label={name} />
          ))}
        </div>
        <Submit look="secondary">Save the names</Submit>
      </Form>
    </Card>
  )
}
