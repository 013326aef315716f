'use server'

import { z } from 'zod'
import { authorizeAccount } from '@/lib/auth/current'
import { signInWith } from '@/lib/auth/session'
import { action } from '@/lib/forms/action'
import { id } from '@/lib/forms/fields'
import { Refusal } from '@/lib/forms/refusal'
import { groupPath } from '@/lib/site/paths'
import { acceptInvitation } from './invitations'
import { createAccount, setPassword, updateAccount } from './mutations'
import { checkPassword } from './queries'
import { accountToReset } from './resets'
import { accountDetailsSchema, newAccountSchema, passwordChangeSchema, passwordResetSchema } from './schema'

export const signUp = action(newAccountSchema, async (account, submission) => {
  const groupId = await createAccount(account, submission)
  await signInWith({ email: account.email, password: account.password })
  return { goTo: groupId ? groupPath(groupId) : '/groups/new' }
})

export const joinAsOrganizer = action(z.object({ invitation: id }), async ({ invitation }, submission) => {
  const groupId = await acceptInvitation(await authorizeAccount(), invitation, submission)
  return { goTo: groupId ? groupPath(groupId) : '/' }
})

export const saveAccount = action(accountDetailsSchema, async (details) => {
  await updateAccount(await authorizeAccount(), details)
  return { message: 'Saved.' }
})

export const changePassword = action(passwordChangeSchema, async ({ currentPassword, password }) => {
  const { email } = await authorizeAccount()
  if (!(await checkPassword(email, currentPassword)))
    throw new Refusal('That isn’t your password.', 'currentPassword')
  await setPassword(email, password)
  await signInWith({ email, password })
  return { message: 'Password changed. Your other devices will ask for the new one.' }
})

export const resetForgottenPassword = action(passwordResetSchema, async ({ token, password }) => {
  const account = await accountToReset(token)
  if (!account) throw new Refusal('This link has been used or has run out. Ask for a new one.')
  await setPassword(account.email, password)
  await signInWith({ email: account.email, password })
  return { goTo: '/' }
})
