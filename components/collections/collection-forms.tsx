import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import type { Access } from '@/lib/core/access/access'
import type { RosterPlayer } from '@/lib/core/roster/queries'
import { saveCollection } from '@/lib/features/collections/actions'
import { collectionFormValues } from '@/lib/features/collections/form-values'
import { addWhatWasSaved } from '@/lib/features/kitty/actions'
import type { CollectionRecord } from '@/lib/features/kitty/funds'
import { ShareFields } from './collection-fields'

type Props = { access: Access<'see-group'>; collection: CollectionRecord }

export function CollectionDetailsForm({
  access,
  collection,
  roster,
}: Props & { roster: RosterPlayer[] }): ReactNode {
  const { groupId, id: collectionId, kind, finished, collectorId, forPlayerId } = collection
  const holders = roster.filter(
    ({ id, role, retiredAt }) =>
      id === collectorId || (role === 'member' && !retiredAt && id !== forPlayerId),
  )
  return (
    <Disclosure summary="Rename or change it">
      <Form
        action={saveCollection}
        values={{ groupId, collectionId }}
        stored={collectionFormValues(collection, access.group)}
        className="flex flex-col gap-3"
      >
        <TextField name="name" label="What is it for?" />
        {kind === 'share' && !finished && access.keepsKitty && <ShareFields />}
        <Select
          name="collectorId"
          label="Who holds the money?"
          hint="Cash stays with whoever has it until it is handed over."
          options={personOptions(holders, kind === 'share' ? 'The treasurer, if there is one' : undefined)}
        />
        <Submit look="secondary">Save</Submit>
      </Form>
    </Disclosure>
  )
}

export function SavingsForm({
  collection: { groupId, id: collectionId },
}: Pick<Props, 'collection'>): ReactNode {
  return (
    <Disclosure summary="Add what you had saved already">
      <Form
        action={addWhatWasSaved}
        values={{ groupId, collectionId }}
        clearWhenDone
        className="flex flex-col gap-3"
      >
        <TextField name="amount" label="How much had you saved?" inputMode="decimal" />
        <Choices
          name="isInKitty"
          label="Does the kitty’s balance count it already?"
          options={[
            { value: 'yes', label: 'Yes, so move it here' },
            { value: 'no', label: 'No, so add it' },
          ]}
        />
        <Submit look="secondary">Add the savings</Submit>
      </Form>
    </Disclosure>
  )
}
