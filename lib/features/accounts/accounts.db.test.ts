import { expect, test } from 'vitest'
import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { allowed } from '@/lib/core/access/access'
import { checkPassword } from '@/lib/core/access/accounts'
import { claimPlayer, createOrganizerLink, deleteOrganizer } from '@/lib/features/groups/organizers'
import { listOrganizers } from '@/lib/features/groups/queries'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { accountToConfirm, confirmationToken } from './confirming'
import { createAccount, deleteAccount, updateAccount } from './mutations'
import { acceptOrganizerLink, setUpToken, setUpTokenFor } from './organizer-links'
import { newAccountSchema } from './schema'

const signUp = (email, invitation) =>
  createAccount(newAccountSchema.parse({ name: 'Pat', email, password: 'three dice', invitation }), null)

async function invite(group) {
  await createOrganizerLink(await group.manage(), 'Pat')
  return (await listOrganizers(await group.manage())).invitations[0].token
}

test('the set-up link stays the same until it has made the first account, and makes no second', async () => {
  const token = await setUpToken()
  expect(await setUpToken()).toBe(token)
  await signUp('pat@example.com', token)
  expect(await setUpToken()).toBeNull()
  await expect(signUp('other@example.com', token)).rejects.toThrow(refused('dead-link'))
})

test('only the set-up code’s account runs the site, and a stranger cannot sign up before it', async () => {
  Object.assign(runtime().settings, { openSignup: true, setUpCode: 'three blue dice' })
  await expect(signUp('early@example.com')).rejects.toThrow(refused('not-invited'))
  expect(await setUpTokenFor('three red dice')).toBeNull()
  await signUp('pat@example.com', await setUpTokenFor(' Three blue dice '))
  await signUp('una@example.com')
  expect(await setUpTokenFor('three blue dice')).toBeNull()
  expect(await db().account.findMany({ orderBy: { email: 'asc' } })).toMatchObject([
    { isOperator: true, confirmed: true },
    { isOperator: false, confirmed: false },
  ])
})

test.each([undefined, 'dice'])(
  'with the code %s, nothing opens the site but its printed link',
  async (setUpCode) => {
    Object.assign(runtime().settings, { setUpCode })
    expect(await setUpTokenFor(setUpCode ?? '')).toBeNull()
  },
)

test('a stranger who is the first to sign up does not run the site', async () => {
  runtime().settings.openSignup = true
  const token = await setUpToken()
  await signUp('una@example.com')
  await signUp('pat@example.com', token)
  expect(await db().account.findMany({ where: { isOperator: true } })).toMatchObject([
    { email: 'pat@example.com' },
  ])
})

test('a link confirms only the address that it was mailed to', async () => {
  const { account } = await makeGroup()
  const token = confirmationToken(account)
  expect(await accountToConfirm(token)).toMatchObject({ id: account.id })
  await updateAccount(account, { name: 'Olive', email: 'someone.else@example.com' })
  expect(await accountToConfirm(token)).toBeNull()
})

test('an account goes with only the groups that she ticks, and the operator’s not while others use the site', async () => {
  const [shared, own] = [await makeGroup(), await makeGroup()]
  await acceptOrganizerLink(own.account, await invite(shared), null)
  await db().account.update({ where: { id: shared.account.id }, data: { isOperator: true } })
  await expect(deleteAccount(shared.account, [])).rejects.toThrow(refused('needs-successor'))
  await expect(deleteAccount(own.account, [shared.id])).rejects.toThrow(
    refused('needs-successor', 'Test Bunco'),
  )
  await deleteAccount(own.account, [own.id, shared.id])
  expect(await db().group.findMany()).toMatchObject([{ id: shared.id }])
  expect(await db().account.findMany()).toMatchObject([{ id: shared.account.id }])
})

test('without an invitation it takes open sign-up, and e-mail case never matters', async () => {
  await expect(signUp('pat@example.com')).rejects.toThrow(refused('not-invited'))
  runtime().settings.openSignup = true
  await signUp(' Pat@Example.com')
  await expect(signUp('PAT@example.com')).rejects.toThrow(refused('taken'))
  expect(await checkPassword('pAT@example.COM', 'three dice')).not.toBeNull()
  expect(await checkPassword('pat@example.com', 'Three dice')).toBeNull()
})

test('a refused sign-up does not use up its invitation, and one that has run out is refused', async () => {
  const group = await makeGroup()
  const token = await invite(group)
  await expect(signUp(group.account.email, token)).rejects.toThrow(refused('taken'))
  expect(await signUp('pat@example.com', token)).toBe(group.id)

  const late = await invite(group)
  await db().link.updateMany({ where: { kind: 'organizer' }, data: { expiresAt: new Date(nowMs() - 1000) } })
  await expect(signUp('late@example.com', late)).rejects.toThrow(refused('dead-link'))
})

test('the last organizer cannot leave, and one who leaves takes no invitation with her', async () => {
  const group = await makeGroup()
  await expect(deleteOrganizer(await group.manage(), group.account.id)).rejects.toThrow(
    refused('needs-successor'),
  )
  await signUp('pat@example.com', await invite(group))
  const kept = await invite(group)
  await deleteOrganizer(await group.manage(), group.account.id)
  expect(await group.as('Olive')).toBeNull()
  await expect(signUp('back@example.com', kept)).rejects.toThrow(refused('dead-link'))
})

test('saying "this is me" gives the organizer a card, and gives that player’s link nothing', async () => {
  const group = await makeGroup()
  await claimPlayer(await group.manage(), group.ids.Bea)
  expect((await group.as('Olive')).player.name).toBe('Bea')
  expect(allowed(await group.as('Bea'), 'manage-group')).toBeNull()
})

test('an organizer who left herself off the list adds herself, once', async () => {
  const group = await makeGroup()
  await claimPlayer(await group.manage(), null, true)
  expect((await group.as('Olive')).player).toMatchObject({ name: 'Olive', role: 'member' })
  await expect(claimPlayer(await group.manage(), null, true)).rejects.toThrow(refused('same-name', 'Olive'))
})
