import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { formatBirthday } from '@/lib/base/text/birthdays'
import type { RosterPlayer } from '@/lib/core/roster/queries'

export function playerFormValues(player: RosterPlayer): FormValues {
  const { name, phone, email, address, role, byPhone } = player
  const birthday = player.birthday && formatBirthday(player.birthday)
  return formValues({ name, phone, email, address, birthday, role, byPhone })
}
