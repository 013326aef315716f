'use client'

import { type ReactNode, useState } from 'react'
import { Card } from '@/components/ui/card'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { useForm } from '@/components/ui/form'
import { type Option, optionsFrom } from '@/components/ui/options'
import { Checkbox, Checkboxes } from '@/components/ui/ticks'
import { formatDate, monthName, MONTHS, WEEKDAYS } from '@/lib/base/text/dates'
import { listed, ordinal } from '@/lib/base/text/words'
import { addMonths, datesOf, firstNightOf, monthOf, monthsBetween } from '@/lib/bunco/dates'
import { inStepWith, type PatternChoices, playsOften, toPattern } from '@/lib/features/schedule/pattern'
import { NTH_WORDS, numberedOptions } from './day-options'

const PATTERN_WORDS = {
  ...NTH_WORDS,
  day: 'A date',
  weekly: 'Every week',
  fortnightly: 'Every 2nd week',
  'four-weekly': 'Every 4th week',
  'six-weekly': 'Every 6th week',
}

const CHOSEN = ['nth', 'firstMonth', 'weekday', 'day', 'lastMonth', 'weeksIn'] as const
type Chosen = (typeof CHOSEN)[number]

function withChoice(choices: PatternChoices, name: Chosen, value: string): PatternChoices {
  if (name === 'weeksIn') return { ...choices, weeksIn: Number(value) }
  return inStepWith(choices, {
    ...choices,
    [name]: typeof choices[name] === 'number' ? Number(value) : value,
  })
}

function monthsAround(today: string, chosen: string): Option[] {
  const months = monthsBetween(addMonths(today.slice(0, 7), -11), `${Number(today.slice(0, 4)) + 2}-12`)
  return [...new Set([...months, chosen])].map((value) => ({
    value,
    label: `${monthName(monthOf(value))} ${value.slice(0, 4)}`,
  }))
}

/** The nights appear as she chooses, each with a tick to skip its month. */
export function PatternFields({
  proposed,
  today,
  taken,
}: {
  proposed: PatternChoices
  today: string
  taken: string[]
}): ReactNode {
  const { values = {} } = useForm()
  const [choices, setChoices] = useState(() =>
    CHOSEN.reduce(
      (chosen, name) => (values[name] ? withChoice(chosen, name, values[name]) : chosen),
      proposed,
    ),
  )
  const bind = (
    name: Chosen,
  ): { name: string; value: string; onChange(event: { target: { value: string } }): void } => ({
    name,
    value: `${choices[name] ?? 0}`,
    onChange: ({ target }) => setChoices(withChoice(choices, name, target.value)),
  })

  const pattern = toPattern({ ...choices, skipMonths: [] })
  const [{ on, from }, dates] = [pattern, datesOf(pattern)]
  const isNew = (date: string): boolean => date >= today && !taken.includes(date)
  const months = [...new Set(dates.map(monthOf))].map((month) => ({
    month,
    added: dates.filter((date) => monthOf(date) === month && isNew(date)),
  }))

  return (
    <>
      <Card title={'everyWeeks' in on ? 'We play' : 'We play every month on the'}>
        <FieldRow>
          <div className={'everyWeeks' in on ? 'max-sm:min-w-full' : undefined}>
            <Select {...bind('nth')} label="Which" options={optionsFrom(PATTERN_WORDS)} />
          </div>
          {choices.nth === 'day' ? (
            <Select
              {...bind('day')}
              label="Day of the month"
              options={numberedOptions(Array.from({ length: 31 }, (_, index) => ordinal(index + 1)))}
            />
          ) : (
            <Select {...bind('weekday')} label="Day" options={numberedOptions(WEEKDAYS)} />
          )}
          <TextField name="time" label="Time" type="time" defaultValue={proposed.time} />
        </FieldRow>
        <div className="grid gap-4 sm:grid-cols-2">
          <Select {...bind('firstMonth')} label="From" options={monthsAround(today, proposed.firstMonth)} />
          <Select {...bind('lastMonth')} label="To" options={numberedOptions(MONTHS.map(monthName))} />
        </div>
        {'everyWeeks' in on && on.everyWeeks > 1 && (
          <Select
            {...bind('weeksIn')}
            label="Starting on"
            options={Array.from({ length: on.everyWeeks }, (_, weeksIn) => ({
              value: `${weeksIn}`,
              label: formatDate(firstNightOf(from, { weekday: on.weekday, weeksIn }), 'day'),
            }))}
          />
        )}
        <TextField
          name="place"
          label="Always at"
          placeholder="The clubhouse"
          hint="Leave it empty if you play at each hostess’s home."
          defaultValue={proposed.place}
        />
        {playsOften(pattern) && (
          <Checkbox
            name="takesTurns"
            label="We take turns as hostess there"
            hint="Otherwise it is a club with no hostess, where whoever turns up plays."
            defaultChecked={proposed.takesTurns}
          />
        )}
      </Card>
      <Card>
        {MONTHS.filter((month) => !months.some((each) => each.month === month && each.added.length > 0)).map(
          (month) => (
            <input key={month} type="hidden" name={`months.${month}`} value="on" />
          ),
        )}
        <Checkboxes
          name="months"
          label="Your nights. Untick any month you skip."
          options={months.flatMap(({ month, added: [first, ...more] }) =>
            first
              ? {
                  value: `${month}`,
                  label: formatDate(first, 'full'),
                  hint:
                    more.length > 0
                      ? `And the ${listed(more.map((date) => ordinal(Number(date.slice(8)))))}`
                      : undefined,
                }
              : [],
          )}
          ticked={MONTHS.filter((month) => !proposed.skipMonths.includes(month)).map(String)}
        />
        {!dates.every(isNew) && (
          <p className="text-soft">Days that are past, or have a night already, are left out.</p>
        )}
      </Card>
    </>
  )
}
