import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { formatBirthday } from '@/lib/base/text/birthdays'
import type { RosterPlayer } from '@/lib/core/roster/queries'

export function playerFormValues({
  name,
  phone,
  email,
  address,
  birthday,
  role,
  byPhone,
}: RosterPlayer): FormValues {
  return formValues({
    name,
    phone,
    email,
    address,
    birthday: birthday && formatBirthday(birthday),
    role,
    byPhone,
  })
}
