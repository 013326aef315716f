import { z } from 'zod'
import { email, line, optionalId, text } from '@/lib/forms/fields'

const newPassword = text.pipe(
  z.string().min(8, 'Use at least 8 characters.').max(200, 'Use at most 200 characters.'),
)
const name = line('Type your name.')

export const newAccountSchema = z.object({ name, email, password: newPassword, invitation: optionalId })
export type NewAccount = z.infer<typeof newAccountSchema>

export const accountDetailsSchema = z.object({ name, email })

export const passwordChangeSchema = z.object({ currentPassword: text, password: newPassword })

export const passwordResetSchema = z.object({ token: text, password: newPassword })
