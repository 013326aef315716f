import { now } from '@/lib/base/clock'
import { text } from '@/lib/base/forms/fields'
import type { Recruit } from '@/lib/core/roster/enrol'
import { roleIn } from './names'
import { readPeople } from './people'

export const pastedPeople = text.transform((pasted, context) => {
  const { people, problems } = readPeople(pasted)
  if (problems.length > 0) context.addIssue(problems.slice(0, 3).join(' '))
  return people.map(({ name, email, phone, address, birthday, role, byPhone }): Recruit => ({
    name,
    email,
    phone,
    ...(address && { address }),
    ...(birthday && { birthday }),
    ...(byPhone && { byPhone }),
    ...(roleIn(role).role === 'sub' && { role: 'sub' }),
    ...(roleIn(role).retired && { retiredAt: now() }),
  }))
})

export const somePastedPeople = pastedPeople.refine(
  (people) => people.length > 0,
  'Type or paste at least one name.',
)
