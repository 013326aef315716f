import { z } from 'zod'
import { choice, date, note, optionalId, optionalLine, ticked, time } from '@/lib/base/forms/fields'
import { forEachText } from '@/lib/core/records/night-texts'
import { COVER_NAMES } from '@/lib/features/covers/covers'
import { nightSchema } from '@/lib/web/night-schemas'
import { KIND_CHOICES, type KindChoice } from './form-values'

const nightFormSchema = z.object({
  date,
  time,
  hostessId: optionalId,
  coHostessIds: ticked,
  where: choice(['home', 'elsewhere']),
  address: note,
  place: note,
  directions: note,
  ...forEachText(() => note),
  theme: optionalLine,
  cover: choice(['', ...COVER_NAMES]),
  kind: choice(Object.keys(KIND_CHOICES) as KindChoice[]),
})
type NightForm = z.infer<typeof nightFormSchema>

export type NightDetails = Omit<NightForm, 'where' | 'address'> & { atHome: boolean }

function toDetails<Form extends NightForm>({
  where,
  address,
  ...form
}: Form): Omit<Form, 'where' | 'address'> & { atHome: boolean } {
  const atHome = where === 'home'
  return { ...form, atHome, place: atHome ? address : form.place }
}

export const nightDetailsSchema = nightFormSchema.transform(toDetails)

export const nightChangeSchema = nightFormSchema.extend(nightSchema.shape).transform(toDetails)
