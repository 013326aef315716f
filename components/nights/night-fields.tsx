import type { ReactNode } from 'react'
import { CoverChoices } from '@/components/covers/cover-choices'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { personOptions } from '@/components/ui/options'
import { Checkboxes, Choices } from '@/components/ui/ticks'
import type { NightRecord } from '@/lib/core/records/night'
import type { RosterPlayer } from '@/lib/core/roster/queries'
import { KIND_CHOICES } from '@/lib/features/nights/form-values'
import { DateField } from './date-field'

type Props = {
  night: Pick<NightRecord, 'date' | 'time'> & Partial<NightRecord>
  /** Given to an organizer, who alone chooses the hosts. */
  roster: RosterPlayer[] | null
  /** Given when the night exists, and so can be moved into the past. */
  today?: string
}

/** A home and another place have a box each, so that a restaurant is never taken for her address. */
function VenueFields(): ReactNode {
  return (
    <div className="group/where flex flex-col gap-4">
      <Choices
        name="where"
        label="Where is it?"
        defaultValue="home"
        options={[
          { value: 'home', label: 'At the hostess’s home' },
          { value: 'elsewhere', label: 'Somewhere else' },
        ]}
      />
      <div className="group-has-[[value=elsewhere]:checked]/where:hidden">
        <TextField
          name="address"
          label="Her home address"
          autoComplete="street-address"
          hint="It is remembered for her next turn. Left empty, it is the one she has given."
        />
      </div>
      <div className="group-has-[[value=home]:checked]/where:hidden">
        <TextField name="place" label="Place" hint="It stays, whoever hosts." />
      </div>
      <TextField
        name="directions"
        label="Directions"
        placeholder="Side door, or where to park"
        hint="Only members, and subs who have a seat, see these."
      />
    </div>
  )
}

export function NightFields({ night, roster, today }: Props): ReactNode {
  const { hosts = [] } = night
  const mayHost = roster?.filter(
    ({ id, role, retiredAt }) => (role === 'member' && !retiredAt) || hosts.some((host) => host.id === id),
  )
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <DateField date={night.date} today={today} />
        <TextField name="time" label="Time" type="time" defaultValue={night.time} />
      </div>
      {mayHost && (
        <Select name="hostessId" label="Hostess" options={personOptions(mayHost, 'Not decided yet')} />
      )}
      <Disclosure summary="Place, theme and more" open={night.id !== undefined}>
        <VenueFields />
        <TextField name="theme" label="Theme" hint="It is the invitation’s title." />
        <CoverChoices night={night} />
        <TextArea
          name="notes"
          label="Notes"
          rows={3}
          hint="They go out with the invitation, which can be forwarded. Put a gate code under Directions."
        />
        {mayHost && (
          <Disclosure summary="Co-hostesses" open={hosts.length > 1}>
            <Checkboxes name="coHostessIds" label="Who helps?" columns options={personOptions(mayHost)} />
          </Disclosure>
        )}
        <Select
          name="kind"
          label="Kind of night"
          hint="Only Bunco and club days count in the standings."
          options={Object.entries(KIND_CHOICES).map(([value, { label }]) => ({ value, label }))}
        />
      </Disclosure>
    </>
  )
}
