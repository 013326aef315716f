import type { ReactNode } from 'react'
import { PeopleField } from '@/components/roster/people-field'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form } from '@/components/ui/form'
import { Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import type { Person } from '@/lib/base/text/names'
import { capitalized } from '@/lib/base/text/words'
import { usesMoney } from '@/lib/bunco/prizes'
import { attendeeOf, type NightRecord, playersAt, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { describeStandIn } from '@/lib/core/words/nights'
import { addGuests, addStandIn, setAttendance } from '@/lib/features/lineup/actions'
import type { Candidate } from '@/lib/features/lineup/queries'
import { describeCardAndPrizes } from '@/lib/features/lineup/words'
import { sayWhoIsHere } from '@/lib/features/play/actions'
import { nightFields, roundFields } from '@/lib/web/hidden-fields'
import { StandInForm, WhoseSubForm } from './stand-in-form'
import { UntickQuestion } from './untick-question'

type Props = { night: NightRecord; candidates: Candidate[] }

function Attendance({ night, player }: { night: NightRecord; player: Person }): ReactNode {
  const attendee = attendeeOf(night, player.id)
  const sub = subFor(night, player.id)
  const detail = attendee
    ? capitalized(
        [
          describeStandIn(attendee),
          attendee.left && 'left early',
          attendee.isMaybe && 'maybe',
          attendee.note && `“${attendee.note}”`,
        ]
          .filter(Boolean)
          .join(', '),
      )
    : traitsOf(night).takesSubs
      ? `Away${sub ? `: ${sub.name} is her sub` : ''}`
      : ''
  const cardAndPrizes = describeCardAndPrizes(night, player.id)
  if (attendee && cardAndPrizes)
    return (
      <li className="flex">
        <UntickQuestion
          key={detail}
          name={player.name}
          hint={detail}
          question={`${cardAndPrizes} What happened?`}
        >
          <ActionButton
            action={sayWhoIsHere}
            values={{ ...roundFields(night), playerId: player.id, left: attendee.left ? undefined : 'yes' }}
          >
            {attendee.left ? 'She is back' : 'She left early, and her card counts'}
          </ActionButton>
          <ActionButton
            action={setAttendance}
            values={{ ...nightFields(night), playerId: player.id, playing: 'false', wasNeverHere: 'yes' }}
          >
            She was never here: {usesMoney(night.prizePlan) ? 'no card, prize or buy-in' : 'no card or prize'}
          </ActionButton>
        </UntickQuestion>
      </li>
    )
  return (
    <li className="flex items-center justify-between gap-2">
      <Form
        action={setAttendance}
        values={{ ...nightFields(night), playerId: player.id, playing: `${!attendee}` }}
        className="flex flex-col"
      >
        <SubmitTick checked={attendee !== undefined} label={player.name} hint={detail} />
      </Form>
    </li>
  )
}

/** Members keep their place in the list, ticked or not, so that nothing moves under a finger. */
export function Playing({ night, candidates }: Props): ReactNode {
  const members = candidates.filter(({ role, retired }) => role === 'member' && !retired)
  const others = playersAt(night).filter((player) => !members.some(({ id }) => id === player.id))
  return (
    <Card title={traitsOf(night).expectsMembers ? 'Untick anyone who is away' : 'Tick everyone who is here'}>
      <Rows>
        {[...members, ...others].map((player) => (
          <Attendance key={player.id} night={night} player={player} />
        ))}
      </Rows>
    </Card>
  )
}

export function membersWithoutSub(night: NightRecord, candidates: Candidate[]): Candidate[] {
  return candidates.filter(({ id, role, retired }) => role === 'member' && !retired && !subFor(night, id))
}

/** For a walk-in who turns out to be somebody's sub, or a sub who turns out to be an extra. */
export function WhoseSub({ night, candidates }: Props): ReactNode {
  const standIns = night.attendees.filter(({ role }) => role !== 'member')
  if (standIns.length === 0) return null
  return (
    <Disclosure summary="Change who a sub or guest plays for">
      <WhoseSubForm
        key={standIns.map((attendee) => attendee.player.id + describeStandIn(attendee)).join()}
        values={nightFields(night)}
        standIns={standIns.map((attendee) => ({
          id: attendee.player.id,
          name: `${attendee.player.name} (${describeStandIn(attendee)})`,
        }))}
        members={membersWithoutSub(night, candidates)}
      />
    </Disclosure>
  )
}

export function StandIns({ night, candidates }: Props): ReactNode {
  const members = membersWithoutSub(night, candidates)
  const available = candidates
    .filter(({ id, role, retired }) => (role !== 'member' || retired) && !attendeeOf(night, id))
    .sort((one, other) => Number(one.retired) - Number(other.retired))
    .map(({ id, name, retired }) => ({ id, name: retired ? `${name} (retired)` : name }))
  return (
    <Card title="Add a sub or guest">
      {/* A new key empties the form whenever the list has changed. */}
      <StandInForm
        key={night.attendees.map(({ player }) => player.id).join()}
        action={addStandIn}
        values={nightFields(night)}
        available={available}
        members={members}
        uncovered={members.find(({ id }) => !attendeeOf(night, id))?.id}
      />
      <WhoseSub night={night} candidates={candidates} />
      <Disclosure summary="Paste a list of guests">
        <Form key={night.attendees.length} action={addGuests} values={nightFields(night)}>
          <PeopleField label="Guests" />
          {night.counts && (
            <p className="text-soft">
              To keep it out of the standings, change the kind of night under Date, place and theme.
            </p>
          )}
          <Submit look="secondary">Add the guests</Submit>
        </Form>
      </Disclosure>
    </Card>
  )
}
