'use client'

import { type ReactNode, useState } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { personOptions } from '@/components/ui/options'
import { Choices } from '@/components/ui/ticks'
import type { Person } from '@/lib/base/text/names'
import type { NewCollection } from '@/lib/features/collections/schema'
import { COLLECTION_WORDS } from '@/lib/features/collections/words'

type Kind = NewCollection['kind']

const HINTS: Record<Kind, string> = {
  dues: 'Every member pays once.',
  share: 'Set aside for the party or a charity, before the prizes.',
  gift: 'Everyone chips in for a gift.',
}

const EXAMPLES: Record<Kind, string> = {
  dues: 'This year’s dues',
  share: 'The December party',
  gift: 'Flowers',
}

export function ShareFields(): ReactNode {
  return (
    <>
      <TextField
        name="each"
        label="From each buy-in"
        inputMode="decimal"
        hint="The same amount from everyone who pays."
      />
      <TextField
        name="percent"
        label="Percent of each pot"
        inputMode="numeric"
        hint="Fill in this or the amount above."
      />
    </>
  )
}

type Props = {
  members: Person[]
  seasons: Person[]
  herself: string | null
  holderId: string | null
  hasPot: boolean
}

export function CollectionFields({ members, seasons, herself, holderId, hasPot }: Props): ReactNode {
  const offered = (['gift', 'dues', 'share'] as const).filter((each) =>
    each === 'share' ? hasPot : each === 'gift' || seasons.length > 0,
  )
  const [kind, setKind] = useState<Kind>('gift')
  return (
    <>
      <div onChange={({ target }) => target instanceof HTMLInputElement && setKind(target.value as Kind)}>
        <Choices
          name="kind"
          label="What kind?"
          defaultValue="gift"
          options={offered.map((value) => ({ value, label: COLLECTION_WORDS[value], hint: HINTS[value] }))}
        />
      </div>
      <TextField name="name" label="What is it for?" placeholder={EXAMPLES[kind]} />
      {kind === 'share' ? (
        <ShareFields />
      ) : (
        <TextField key="amount" name="amount" label="From each member" inputMode="decimal" />
      )}
      {kind === 'dues' && <Select name="seasonId" label="Season" options={personOptions(seasons)} />}
      {kind === 'gift' && (
        <Select
          name="forPlayerId"
          label="Is it for one of you?"
          hint="She isn’t asked, and sees nothing of it until it is given."
          options={personOptions(
            members.filter(({ id }) => id !== herself),
            'No',
          )}
        />
      )}
      <Select
        name="collectorId"
        label="Who holds the money?"
        options={personOptions(members)}
        defaultValue={holderId ?? undefined}
      />
    </>
  )
}
