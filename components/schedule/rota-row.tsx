'use client'

import { type ReactNode, useId, useState } from 'react'
import { CONTROL, FieldError, KeptFields, useFieldError } from '@/components/ui/fields'
import { useForm } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { formatDate, monthName } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import { monthOf } from '@/lib/bunco/dates'
import type { RotaMember } from '@/lib/features/schedule/queries'
import { hostingTrouble, NEW_ROW, NO_NIGHT } from '@/lib/features/schedule/rota-rows'

/** `row` begins the names of its fields. */
export type RotaRowProps = { row: string; members: RotaMember[]; otherHosts: Person[] }

export function RotaRow({ row, members, otherHosts }: RotaRowProps): ReactNode {
  const { values = {} } = useForm()
  const notesId = useId()
  const [date, setDate] = useState(values[`${row}.date`] ?? '')
  const [hostessId, setHostessId] = useState(values[`${row}.hostessId`] ?? '')
  const hosts = [...members, ...otherHosts]
  const options = [
    ...personOptions(hosts, 'Open'),
    ...(row.includes(`.${NEW_ROW}`) ? [{ value: NO_NIGHT, label: 'No night' }] : []),
  ]
  const [dateError, hostessError] = [useFieldError(`${row}.date`), useFieldError(`${row}.hostessId`, options)]
  const isDay = /^\d{4}-/.test(date)
  const day = isDay ? formatDate(date, 'day') : 'Choose a day'
  const coHostesses = hosts.filter(
    ({ id }) => hostessId && id !== hostessId && values[`${row}.coHostessIds`]?.includes(id),
  )
  return (
    <li aria-label={isDay ? monthName(monthOf(date)) : day} className="flex flex-col gap-1 py-3">
      <p className="font-semibold">
        {day}
        {coHostesses.length > 0 && (
          <span className="font-normal text-soft"> · with {namesOf(coHostesses)}</span>
        )}
      </p>
      <div className="flex flex-wrap gap-2">
        <input
          type="date"
          name={`${row}.date`}
          aria-label="Date"
          aria-invalid={Boolean(dateError)}
          aria-describedby={notesId}
          value={date}
          onChange={({ target }) => setDate(target.value)}
          className={`${CONTROL} grow basis-[9rem] px-2`}
        />
        <select
          name={`${row}.hostessId`}
          aria-label={`Hostess on ${day}`}
          aria-invalid={Boolean(hostessError)}
          aria-describedby={notesId}
          value={hostessId}
          onChange={({ target }) => setHostessId(target.value)}
          className={`${CONTROL} grow basis-[7rem] select-arrow truncate py-1.5 pr-9 pl-3`}
        >
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <KeptFields names={['coHostessIds', 'time', 'note'].map((field) => `${row}.${field}`)} />
      <div id={notesId}>
        <FieldError>
          {dateError ?? hostessError ?? (isDay && hostingTrouble(date, hostessId, members))}
        </FieldError>
        <p className="text-soft empty:hidden">{values[`${row}.note`]}</p>
      </div>
    </li>
  )
}
