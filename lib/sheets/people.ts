import { LIMITS } from '@/lib/site/limits'
import { isEmail, isPhone, type Contact } from '@/lib/text/contact'
import { tidyLine } from '@/lib/text/names'
import { rowsUnderHeader } from './people-table'
import { peopleOnLine, withDetailsJoined } from './people-typed'

export type PeopleReading = { people: Contact[]; problems: string[] }

function problemWith({ name, email, phone }: Contact): string | null {
  if (!name) return `“${email ?? phone}” needs a name in front of it.`
  if (name.length > LIMITS.name) return `a name can have at most ${LIMITS.name} characters.`
  if (email !== null && !isEmail(email)) return `“${email}” doesn’t look like an e-mail address.`
  if (phone !== null && !isPhone(phone)) return `“${phone}” doesn’t look like a phone number.`
  return null
}

/** Reads a pasted list: typed lines, an e-mail's To line, or cells from a spreadsheet with or without a header. */
export function readPeople(text: string): PeopleReading {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|[\r\n\u2028]/)
  if (lines.some((line) => line.length > 50_000) || lines.length > 10 * LIMITS.playersInGroup) {
    return { people: [], problems: [`That is too long. A group can have ${LIMITS.playersInGroup} players.`] }
  }
  const isOnlyLine = lines.filter((line) => line.trim()).length === 1
  const rows =
    rowsUnderHeader(lines) ?? withDetailsJoined(lines.map((line) => peopleOnLine(line, isOnlyLine)))

  const reading: PeopleReading = { people: [], problems: [] }
  rows.forEach((row, index) => {
    for (const found of row) {
      const person = {
        name: tidyLine(found.name),
        email: tidyLine(found.email ?? '').toLowerCase() || null,
        phone: tidyLine(found.phone ?? '') || null,
      }
      if (!Object.values(person).some(Boolean)) continue
      const problem = problemWith(person)
      if (problem) reading.problems.push(`Line ${index + 1}: ${problem}`)
      else reading.people.push(person)
    }
  })
  return reading
}
