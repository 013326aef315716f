'use client'

import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/card'
import { DataTable } from '@/components/ui/data-table'
import { Select } from '@/components/ui/fields'
import { Notice } from '@/components/ui/notice'
import { optionsFrom, personOptions } from '@/components/ui/options'
import { FIELD_LABELS } from '@/lib/cards/words'
import type { ImportPlan, NameChoice } from '@/lib/imports/plan'
import type { ImportOptions, Newcomer } from '@/lib/imports/schema'
import { columnLetter } from '@/lib/sheets/grid'
import type { PeopleField } from '@/lib/sheets/people-table'
import type { ResultField } from '@/lib/sheets/results-layout'
import { formatDate } from '@/lib/text/dates'
import { counted } from '@/lib/text/words'

export type ImportChoices = { columns?: (string | null)[]; dates?: string; who: Record<string, string> }

type Props = {
  kind: ImportOptions['kind']
  plan: ImportPlan
  choices: ImportChoices
  onChange(choices: ImportChoices): void
}

const NAME_COLUMNS = { '': 'Not used', name: 'Name', first: 'First name', last: 'Last name' }
const COLUMN_WORDS: { people: Record<PeopleField | '', string>; results: Record<ResultField | '', string> } =
  {
    people: {
      ...NAME_COLUMNS,
      email: 'E-mail',
      mobile: 'Mobile',
      phone: 'Other phone',
      address: 'Address',
      role: 'Member or sub',
    },
    results: {
      ...NAME_COLUMNS,
      date: 'Date',
      time: 'Time',
      ...FIELD_LABELS,
      role: 'Member or sub',
      subFor: 'Sub for',
      counts: 'Counts in the standings',
    },
  }

const NEWCOMER_WORDS: Record<Newcomer, string> = {
  member: 'A new member',
  sub: 'A new sub',
  retired: 'A former member',
  skip: 'Leave her out',
}

function ColumnChoices({ kind, plan: { guess, problems }, choices, onChange }: Props): ReactNode {
  return (
    guess && (
      <Disclosure summary="Correct the columns" open={problems.length > 0 || undefined}>
        {guess.columns.map((field, index) => {
          const sample = guess.sample
            .map((row) => row[index])
            .filter(Boolean)
            .join(', ')
          return (
            sample && (
              <Select
                key={index}
                name=""
                label={`Column ${columnLetter(index)}`}
                hint={sample.slice(0, 90)}
                options={optionsFrom(COLUMN_WORDS[kind])}
                value={(choices.columns ? choices.columns[index] : field) ?? ''}
                onChange={({ target }) =>
                  onChange({
                    ...choices,
                    columns: (choices.columns ?? guess.columns).with(index, target.value || null),
                  })
                }
              />
            )
          )
        })}
      </Disclosure>
    )
  )
}

function Names({ plan: { names, roster }, choices, onChange }: Props): ReactNode {
  const choose = ({ person, is, match }: NameChoice): ReactNode => (
    <Select
      key={person.name}
      name=""
      label={
        match?.hasRivals
          ? `Who is “${person.name}”?`
          : match && !match.sure
            ? `Is “${person.name}” ${match.player.name}?`
            : person.name
      }
      hint={[person.email, person.phone].filter(Boolean).join(' · ')}
      value={choices.who[person.name] ?? is}
      onChange={({ target }) =>
        onChange({ ...choices, who: { ...choices.who, [person.name]: target.value } })
      }
      options={[
        ...(is ? [] : [{ value: '', label: 'Choose…' }]),
        ...(match
          ? [{ value: match.player.id, label: `${match.hasRivals ? '' : 'Yes, '}${match.player.name}` }]
          : []),
        ...optionsFrom(NEWCOMER_WORDS),
        ...personOptions(roster.filter(({ id }) => id !== match?.player.id)),
      ]}
    />
  )
  const known = names.filter(({ match }) => match?.sure)
  return (
    <>
      {names.filter(({ match }) => match && !match.sure).map(choose)}
      {names.filter(({ match }) => !match).map(choose)}
      {known.length > 0 && (
        <Disclosure
          summary={`${known.length} already on your list, who keep their details and gain any that are blank`}
        >
          {known.map(choose)}
        </Disclosure>
      )}
    </>
  )
}

export function ImportPreview(props: Props): ReactNode {
  const {
    plan: { problems, notes, ambiguous, nights, names },
    choices,
    onChange,
  } = props
  return (
    <>
      <div role="alert" className="flex flex-col gap-2 empty:hidden">
        {problems.map((problem) => (
          <Notice key={problem} tone="problem">
            {problem}
          </Notice>
        ))}
        {problems.length > 0 && (
          <p>Nothing has been imported. Mend the file and choose it again, and your answers here are kept.</p>
        )}
      </div>
      {ambiguous && (
        <Notice tone="warning">
          <p>{ambiguous.cell}. Which day is that?</p>
          {Object.entries(ambiguous.readings).map(([dates, date]) => (
            <button
              key={dates}
              type="button"
              onClick={() => onChange({ ...choices, dates })}
              className={buttonClass('secondary')}
            >
              {date && formatDate(date, 'full')}
            </button>
          ))}
        </Notice>
      )}
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <ColumnChoices {...props} />
      {nights.length > 0 && (
        <div>
          <h3 className="text-lg">{counted(nights.length, 'night')}</h3>
          {nights.map(({ date, time, cards }) => (
            <Disclosure
              key={date + time}
              summary={`${formatDate(date, 'short')}: ${counted(cards.length, 'card')}`}
            >
              <DataTable
                label={`Cards on ${date}`}
                columns={['Name', 'Wins', 'Losses', 'Buncos']}
                rows={cards.map(({ name, wins, losses, buncos }) => [
                  name,
                  wins,
                  losses ?? 'the rest',
                  buncos ?? 0,
                ])}
              />
            </Disclosure>
          ))}
        </div>
      )}
      {names.length > 0 && (
        <>
          <h3 className="text-lg">Who is who</h3>
          <Names {...props} />
        </>
      )}
    </>
  )
}
