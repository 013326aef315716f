import type { DateOrder } from '@/lib/base/spreadsheets/dates'
import type { Source } from '@/lib/base/spreadsheets/grid'
import { todayIn } from '@/lib/base/text/dates'
import { tidyLine } from '@/lib/base/text/names'
import { quoted, whatIsLeftOut } from './findings'
import { readPeopleFrom } from './people'
import { readResults } from './results'
import { readSchedule } from './schedule'

export type PrintOptions = { dates?: DateOrder; names?: string; today?: string }

type Printed = { rows: object[]; problems: string[]; questions: string[]; notes: string[] }

function people(source: Source): Printed {
  const reading = readPeopleFrom(source)
  const rows = reading.people.map(({ name, email, phone }) => ({ name, email, phone }))
  if (rows.length + reading.problems.length === 0) reading.problems.push('There is nobody in this file.')
  return { ...reading, rows, notes: whatIsLeftOut(reading) }
}

function results(source: Source, { dates }: PrintOptions): Printed {
  const reading = readResults(source, { dates })
  const { cards, problems, ambiguous } = reading
  if (ambiguous)
    problems.push(
      `${ambiguous.cell} is a date that could be ${Object.values(ambiguous.readings).join(' or ')}. Add --dates day-first or --dates month-first.`,
    )
  const rows = cards.map(({ date, name, wins, losses, buncos, prizes, isHostess }) => ({
    ...{ date, name, wins, losses, buncos: buncos ?? 0 },
    ...(prizes.length > 0 && { prizes }),
    ...(isHostess && { isHostess }),
  }))
  return { ...reading, rows, notes: whatIsLeftOut(reading) }
}

function schedule(source: Source, { names = '', today = todayIn('UTC'), dates }: PrintOptions): Printed {
  const roster = names.split(',').map(tidyLine).filter(Boolean)
  const { nights, questions, notes } = readSchedule(source, { names: roster, today, dates })
  return {
    rows: nights.map(({ date, hostess }) => ({ date, hostess })),
    problems: nights.length + questions.length > 0 ? [] : ['There is no date or month in this file.'],
    questions: [
      ...questions,
      ...nights.flatMap(({ line, doubt }) => (doubt ? `Line ${line}: ${doubt}` : [])),
    ],
    notes: [
      ...notes,
      ...nights.flatMap(({ line, unread }) =>
        unread.map((text) => `Of the night that begins on line ${line}, ${quoted(text)} is left out.`),
      ),
    ],
  }
}

/** What `head-table read` prints for each kind of file. */
export const PRINTERS = { people, results, schedule }
