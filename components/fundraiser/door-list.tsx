'use client'

import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Badge } from '@/components/ui/notice'
import { Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import { nameKey } from '@/lib/base/text/names'
import { counted } from '@/lib/base/text/words'
import { markAtTheDoor } from '@/lib/features/fundraiser/actions'
import type { DoorGuest } from '@/lib/features/fundraiser/guests'
import { settleUp } from '@/lib/features/kitty/actions'

type Fundraiser = { groupId: string; nightId: string; collectionId: string }

/** More than this is quicker to search than to scroll. */
const ROWS_SHOWN = 40

function GuestRow({ guest, groupId, nightId, collectionId }: Fundraiser & { guest: DoorGuest }): ReactNode {
  const { id: playerId, name, isWaiting, isHere, isSquare, isWrittenOff, seen } = guest
  const about = { groupId, nightId, playerId }
  const contact = [guest.phone, guest.email].filter(Boolean).join(', ')
  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-4 py-2">
      <div className="min-w-0 grow basis-full sm:basis-[9rem]">
        <p className="font-semibold">
          {name} {isWaiting && <Badge tone="warning">Waiting</Badge>}
        </p>
        <p className="wrap-anywhere text-soft">{guest.withWhom ? `With ${guest.withWhom}` : contact}</p>
      </div>
      <Form
        action={markAtTheDoor}
        values={{ ...about, move: isHere ? 'not-here' : 'here' }}
        className="flex flex-col"
      >
        <SubmitTick checked={isHere} label="Here" />
      </Form>
      {isWaiting && (
        <ActionButton action={markAtTheDoor} values={{ ...about, move: 'place' }} look="small">
          Give a place
        </ActionButton>
      )}
      {isWrittenOff && <Badge>Written off</Badge>}
      {seen && !isWrittenOff && (
        <Form
          action={settleUp}
          values={{
            groupId,
            collectionId,
            playerId,
            seen,
            what: 'buy-ins',
            undo: isSquare ? 'yes' : undefined,
          }}
          className="flex flex-col"
        >
          <SubmitTick checked={isSquare} label={`Paid ${guest.price}`} />
        </Form>
      )}
      {/* It keeps its room when it can't be used, so that nothing moves under a finger. */}
      <div className={`ml-auto ${isHere || guest.paid !== 0 ? 'invisible' : ''}`}>
        <ActionButton
          action={markAtTheDoor}
          values={{ ...about, move: 'remove' }}
          look="quiet"
          label={`Take ${name} off the list`}
        >
          <Trash2 />
        </ActionButton>
      </div>
    </li>
  )
}

function Repeats({ guests }: { guests: DoorGuest[] }): ReactNode {
  const pairs = guests.flatMap(({ name, mayAlsoBe }) => (mayAlsoBe ? `${mayAlsoBe} and ${name}` : []))
  if (pairs.length === 0) return null
  return (
    <Disclosure summary={`${counted(pairs.length, 'guest')} may have signed up twice`}>
      <ul>
        {pairs.map((pair) => (
          <li key={pair}>{pair}</li>
        ))}
      </ul>
      <p className="text-soft">Ask her. If both are hers, take one off the list.</p>
    </Disclosure>
  )
}

export function DoorList({ guests, ...fundraiser }: Fundraiser & { guests: DoorGuest[] }): ReactNode {
  const [typed, setTyped] = useState('')
  const [showsAll, setShowsAll] = useState(false)
  const matching = guests.filter(({ name, withWhom, isWaiting }) =>
    nameKey(`${name} ${withWhom ?? ''} ${isWaiting ? 'waiting' : ''}`).includes(nameKey(typed)),
  )
  return (
    <Card>
      <Repeats guests={guests} />
      <TextField
        name=""
        label="Find a name"
        type="search"
        hint={<span role="status">{typed && counted(matching.length, 'name')}</span>}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Rows>
        {matching.slice(0, showsAll ? undefined : ROWS_SHOWN).map((guest) => (
          <GuestRow key={guest.id} guest={guest} {...fundraiser} />
        ))}
      </Rows>
      {!showsAll && matching.length > ROWS_SHOWN && (
        <button type="button" onClick={() => setShowsAll(true)} className={buttonClass('small')}>
          Show all {matching.length}
        </button>
      )}
    </Card>
  )
}
