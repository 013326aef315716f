'use server'

import { z } from 'zod'
import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { id, text, ticked, token } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { type AccountRecord, checkPassword } from '@/lib/core/access/accounts'
import { action } from '@/lib/web/action'
import { authorizeAccount } from '@/lib/web/current'
import { groupPath, organizerLinkPath } from '@/lib/web/paths'
import { countAgainstAddress, requireLink, tryLink, tryPassword } from '@/lib/web/rate-guards'
import { signInWith, signOutDevice } from '@/lib/web/session'
import { accountToConfirm, confirmAccount, postConfirmation } from './confirming'
import { createAccount, deleteAccount, setPassword, updateAccount } from './mutations'
import { acceptOrganizerLink, findOrganizerLink, LINK_SPENT, setUpTokenFor } from './organizer-links'
import { accountToReset, resetTokenFor } from './resets'
import { accountDetailsSchema, newAccountSchema, passwordChangeSchema, passwordResetSchema } from './schema'

export const enterSetUpCode = action(z.object({ code: text }), async ({ code }) => {
  const token = await tryPassword('', () => setUpTokenFor(code))
  if (!token)
    throw new Refusal(
      'wrong-password',
      'That isn’t the code. It is SETUP_CODE, in the site’s settings at your host.',
      'code',
    )
  return { goTo: organizerLinkPath(token) }
})

export const enterResetCode = action(z.object({ code: text }), async ({ code }) => {
  const token = await tryPassword('', () => resetTokenFor(code))
  if (!token)
    throw new Refusal(
      'wrong-password',
      `That isn’t the code. It is RESET_CODE, in the site’s settings at your host, and needs ${LIMITS.shortestSetUpCode} characters or more.`,
      'code',
    )
  return { goTo: `/reset/${token}` }
})

export const signUp = action(newAccountSchema, async (account, submission) => {
  await countAgainstAddress('signing up')
  if (account.invitation && !(await tryLink(account.invitation, findOrganizerLink)))
    throw new Refusal('dead-link', LINK_SPENT)
  const groupId = await createAccount(account, submission)
  await signInWith({ email: account.email, password: account.password })
  return { goTo: groupId ? groupPath(groupId) : '/groups/new' }
})

export const joinAsOrganizer = action(z.object({ invitation: id }), async ({ invitation }, submission) => {
  const account = await authorizeAccount()
  if (!(await tryLink(invitation, findOrganizerLink))) throw new Refusal('dead-link', LINK_SPENT)
  const groupId = await acceptOrganizerLink(account, invitation, submission)
  return { goTo: groupId ? groupPath(groupId) : '/' }
})

export const saveAccount = action(accountDetailsSchema, async (details) => {
  await updateAccount(await authorizeAccount(), details)
  return { message: 'Saved.' }
})

async function authorizeByPassword(currentPassword: string): Promise<AccountRecord> {
  const account = await authorizeAccount()
  if (!(await tryPassword(account.email, () => checkPassword(account.email, currentPassword))))
    throw new Refusal('wrong-password', 'That isn’t your password.', 'currentPassword')
  return account
}

export const changePassword = action(passwordChangeSchema, async ({ currentPassword, password }) => {
  const { email } = await authorizeByPassword(currentPassword)
  await setPassword(email, password)
  await signInWith({ email, password })
  return { message: 'Password changed. Your other devices will ask for the new one.' }
})

export const resetForgottenPassword = action(passwordResetSchema, async ({ token, password }) => {
  const account = await tryLink(token, accountToReset)
  if (!account) throw new Refusal('dead-link', LINK_SPENT)
  await setPassword(account.email, password)
  await signInWith({ email: account.email, password })
  return { goTo: '/' }
})

export const mailConfirmation = action(z.object({}), async () => {
  const { id, email } = await authorizeAccount()
  await countAgainstAddress('mail asked for')
  await postConfirmation(db(), id)
  return { message: `A mail is on its way to ${email}.` }
})

export const confirmAddress = action(z.object({ token }), async ({ token }) => {
  await confirmAccount((await requireLink(token, accountToConfirm)).id)
})

export const deleteMyAccount = action(
  z.object({ currentPassword: text, groups: ticked }),
  async ({ currentPassword, groups }) => {
    await deleteAccount(await authorizeByPassword(currentPassword), groups)
    await signOutDevice()
    return { goTo: '/' }
  },
)
