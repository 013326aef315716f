import type { ReactNode } from 'react'
import { PeopleField } from '@/components/roster/people-field'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form } from '@/components/ui/form'
import { Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import { addGuests, addStandIn, setAttendance } from '@/lib/nights/actions'
import type { Candidate } from '@/lib/nights/queries'
import { type NightRecord, seatOf } from '@/lib/nights/record'
import { describeStandIn } from '@/lib/nights/words'
import { nightFields } from '@/lib/site/paths'
import type { Person } from '@/lib/text/names'
import { capitalized } from '@/lib/text/words'
import { StandInForm } from './stand-in-form'

type Props = { night: NightRecord; candidates: Candidate[] }

function Attendance({ night, player }: { night: NightRecord; player: Person }): ReactNode {
  const seat = seatOf(night, player.id)
  const sub = night.seats.find(({ forPlayer }) => forPlayer?.id === player.id)
  const detail = seat
    ? capitalized(describeStandIn(seat) ?? '')
    : `Away${sub ? `: ${sub.player.name} is her sub` : ''}`
  return (
    <li className="flex items-center justify-between gap-2">
      <Form
        action={setAttendance}
        values={{ ...nightFields(night), playerId: player.id, playing: `${!seat}` }}
        className="flex flex-col"
      >
        <SubmitTick checked={seat !== undefined} label={player.name} hint={detail} />
      </Form>
      {seat?.answered === false && !night.silenceIsYes && night.status === 'planned' && (
        <ActionButton
          action={setAttendance}
          values={{ ...nightFields(night), playerId: player.id, playing: 'true' }}
          look="small"
          label={`She’s coming: ${player.name}`}
        >
          She’s coming
        </ActionButton>
      )}
    </li>
  )
}

/** Members keep their place in the list, ticked or not, so that nothing moves under a finger. */
export function Playing({ night, candidates }: Props): ReactNode {
  const members = candidates.filter(({ role, retired }) => role === 'member' && !retired)
  const others = night.seats
    .map(({ player }) => player)
    .filter((player) => !members.some(({ id }) => id === player.id))
  return (
    <Card title="Untick anyone who is away">
      <Rows>
        {[...members, ...others].map((player) => (
          <Attendance key={player.id} night={night} player={player} />
        ))}
      </Rows>
    </Card>
  )
}

export function StandIns({ night, candidates }: Props): ReactNode {
  const isCovered = (id: string): boolean => night.seats.some(({ forPlayer }) => forPlayer?.id === id)
  const members = candidates.filter(
    ({ id, role, retired }) => role === 'member' && !retired && !isCovered(id),
  )
  const available = candidates
    .filter(({ id, role, retired }) => (role !== 'member' || retired) && !seatOf(night, id))
    .sort((one, other) => Number(one.retired) - Number(other.retired))
    .map(({ id, name, retired }) => ({ id, name: retired ? `${name} (retired)` : name }))
  return (
    <Card title="Add a sub or guest">
      {/* A new key empties the form whenever the list has changed. */}
      <StandInForm
        key={night.seats.map(({ player }) => player.id).join()}
        action={addStandIn}
        values={nightFields(night)}
        available={available}
        members={members}
        uncovered={members.find(({ id }) => !seatOf(night, id))?.id}
      />
      <Disclosure summary="Paste a list of guests">
        <Form key={night.seats.length} action={addGuests} values={nightFields(night)}>
          <PeopleField label="Guests" />
          {night.counts && (
            <p className="text-soft">
              For a fundraiser, also tick “Just for fun” under Date, place and theme.
            </p>
          )}
          <Submit look="secondary">Add the guests</Submit>
        </Form>
      </Disclosure>
    </Card>
  )
}
