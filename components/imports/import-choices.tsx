'use client'

import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { optionsFrom } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import type { Choices } from '@/lib/features/imports/corrections'
import type { PeopleField } from '@/lib/features/imports/people-columns'
import type { ImportPlan } from '@/lib/features/imports/plan'
import type { ResultField } from '@/lib/features/imports/results-headings'
import type { ImportOptions } from '@/lib/features/imports/schema'

export type ImportChoices = Choices<string> & {
  dates?: string
  totalsUntil?: string
  settled?: string[]
  calendarYears?: boolean
  who: Record<string, string>
}

export type PreviewProps = {
  kind: ImportOptions['kind']
  plan: ImportPlan
  choices: ImportChoices
  onChange(choices: ImportChoices): void
}

const NAME_COLUMNS = { '': 'Left out', name: 'Name', first: 'First name', last: 'Last name' }

const COLUMN_WORDS: { people: Record<PeopleField | '', string>; results: Record<ResultField | '', string> } =
  {
    people: {
      ...NAME_COLUMNS,
      email: 'E-mail',
      mobile: 'Mobile',
      phone: 'Other phone',
      phoneLabel: 'Which phone it is',
      address: 'Address',
      birthday: 'Birthday',
      role: 'Member or sub',
    },
    results: {
      ...NAME_COLUMNS,
      date: 'Date, or day of the month',
      month: 'Month',
      year: 'Year',
      time: 'Time',
      ...FIELD_LABELS,
      round: 'One round, W or L',
      role: 'Member or sub',
      subFor: 'Sub for',
      note: 'Notes, which may say “sub”',
      counts: 'Counts in the standings',
      hostess: 'Hostess',
      winner: 'Winner of a prize',
      prize: 'Name of the prize',
    },
  }

/** The columns and sheets that are left out are in view, and the others are one tap away. */
export function ColumnChoices({ kind, plan, choices, onChange }: PreviewProps): ReactNode {
  const columns = Object.entries(plan.columns)
  const isInView = ([label, { field }]: (typeof columns)[number]): boolean =>
    !field || label in (choices.columns ?? {})
  const chooser = ([label, { field, sample }]: (typeof columns)[number]): ReactNode => (
    <Select
      key={label}
      name=""
      label={label}
      hint={sample}
      options={optionsFrom(COLUMN_WORDS[kind])}
      value={choices.columns?.[label] ?? field ?? ''}
      onChange={({ target }) =>
        onChange({ ...choices, columns: { ...choices.columns, [label]: target.value } })
      }
    />
  )
  const sheets = [...plan.sheets.entries()].filter(([, { isLeftOut, rows }]) => isLeftOut || rows.length > 0)
  return (
    <>
      {sheets.length > 1 && (
        <Rows>
          {sheets.map(([index, { name, isLeftOut }]) => (
            <Row key={index} title={`Sheet “${name}”`} detail={isLeftOut ? 'Left out' : 'Used'}>
              <button
                type="button"
                onClick={() => onChange({ ...choices, sheets: { ...choices.sheets, [index]: isLeftOut } })}
                className={buttonClass('quiet')}
              >
                {isLeftOut ? 'Use this sheet' : 'Leave it out'}
              </button>
            </Row>
          ))}
        </Rows>
      )}
      {columns.filter(isInView).map(chooser)}
      {!columns.every(isInView) && (
        <Disclosure
          summary="Correct the columns"
          open={plan.questions.some((words) => !(words in plan.places)) || undefined}
        >
          {columns.filter((column) => !isInView(column)).map(chooser)}
        </Disclosure>
      )}
    </>
  )
}
