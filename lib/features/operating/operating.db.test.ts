import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { LIMITS } from '@/lib/base/settings/limits'
import { checkPassword, findAccount } from '@/lib/core/access/accounts'
import { confirmAccount } from '@/lib/features/accounts/confirming'
import { setPassword } from '@/lib/features/accounts/mutations'
import { postPersonalLinks, postWayIn } from '@/lib/features/delivery/mutations'
import { createGroup } from '@/lib/features/groups/mutations'
import { createOrganizerLink } from '@/lib/features/groups/organizers'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { handOverSite, measureGroups, setAccountSuspended, setGroupSuspended } from './mutations'
import { findGroups } from './queries'

const site = withWaysOut()
let group, operator

beforeEach(async () => {
  group = await makeGroup()
  await group.addNight(NIGHT)
  await giveWays(group, site.services, { mail: 'Bea', text: 'Cat', push: 'Dot' })
  operator = await db().account.create({
    data: { name: 'Opal', email: 'opal@example.com', passwordHash: '', isOperator: true },
  })
  itIs(-7)
})

test('nothing is mailed or texted for a new account, and what was waiting goes once she confirms', async () => {
  await db().account.update({ where: { id: group.account.id }, data: { confirmed: false } })
  await expect(postPersonalLinks(await group.manage())).rejects.toThrow(refused('not-confirmed'))
  await createOrganizerLink(await group.manage(), 'Una', 'una@example.com')
  await postWayIn('bea@example.com', 'link')
  expect(await site.told()).toBe('Dot')
  await confirmAccount(group.account.id)
  expect(await site.told(/Are you coming|your own link/)).toBe('Bea Bea Cat')
})

test('a suspended group sends nothing', async () => {
  await postWayIn('bea@example.com', 'link')
  await setGroupSuspended(operator, group.id, true)
  expect(await site.told()).toBe('')
  await setGroupSuspended(operator, group.id, false)
  expect(await site.told()).toBe('Bea Cat Dot')
})

test('a suspended account is signed out and told why, while her members play on without mail or texts', async () => {
  await setAccountSuspended(operator, group.account.id, true)
  expect([await findAccount(group.grants.Olive), await group.as('Olive')]).toEqual([null, null])
  expect((await group.as('Bea')).player.name).toBe('Bea')
  expect(await site.told()).toBe('Dot')
  await setPassword(group.account.email, 'three dice')
  await expect(checkPassword(group.account.email, 'three dice')).rejects.toThrow(refused('suspended'))
  expect(await checkPassword(group.account.email, 'a guess')).toBeNull()
})

test('the site always has its operator', async () => {
  await expect(setAccountSuspended(operator, operator.id, true)).rejects.toThrow(refused('gone'))
  await expect(handOverSite(operator, 'nobody')).rejects.toThrow(refused('not-confirmed'))
  await handOverSite(operator, group.account.id)
  await expect(handOverSite(operator, operator.id)).rejects.toThrow(refused('not-hers'))
  expect(await db().account.findMany({ where: { isOperator: true } })).toMatchObject([
    { id: group.account.id },
  ])
})

test('the largest group is listed first, with its size and none of its players, and a search is only text', async () => {
  const large = await makeGroup()
  const notes = Array.from({ length: 100 }, () => ({
    groupId: large.id,
    actor: '',
    kind: 'change',
    subject: 'x'.repeat(1024),
  }))
  await db().historyEntry.createMany({ data: notes })
  await measureGroups()
  const [first, second] = await findGroups(operator, 'bunco')
  expect(first).toMatchObject({ id: large.id, players: 5, storedKb: expect.closeTo(115, -1.3) })
  expect(second.storedKb).toBeLessThan(10)
  expect(JSON.stringify(second)).not.toMatch(/bea/i)
  expect(await findGroups(operator, '%')).toEqual([])
})

test('the quota of groups holds only where anyone may sign up', async () => {
  const start = () =>
    createGroup(operator, { name: 'More', timeZone: 'UTC', preset: 'cow-a-bunco', people: [] }, null)
  runtime().settings.openSignup = true
  for (let made = 0; made < LIMITS.groupsOfAccount; made++) await start()
  await expect(start()).rejects.toThrow(refused('over-limit', '20 groups'))
  runtime().settings.openSignup = false
  await start()
})
