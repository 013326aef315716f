import { db } from '@/lib/base/db/client'
import { nested } from '@/lib/base/forms/form-data'
import { readCalendar } from '@/lib/core/records/night-summary'
import { rotaFormValues } from '@/lib/features/schedule/form-values'
import { nightsToHost } from '@/lib/features/schedule/queries'
import { draftRota } from '@/lib/features/schedule/rota-draft'
import { writeRota } from '@/lib/features/schedule/rota-saving'
import { rotaSchema } from '@/lib/features/schedule/schema'

// "Who hosts when", as the fields of its form.

const parsed = (values) => rotaSchema.parse(nested(values))

export async function openRota({ group }) {
  return rotaFormValues(nightsToHost(await readCalendar(db(), group), group.today))
}

export const propose = (access, values, how) => draftRota(access, parsed({ ...values, how }))

export const saveRota = (access, values) => writeRota(access, parsed({ ...values, how: 'save' }))

export async function assignAndSave(access, how) {
  await saveRota(access, await propose(access, await openRota(access), how))
}
