import { expect, test } from 'vitest'
import { setPassword } from '@/lib/features/accounts/mutations'
import { replaceLink } from '@/lib/features/joining/ending'
import { setScorekeeper } from '@/lib/features/nights/mutations'
import { setRetired } from '@/lib/features/roster/mutations'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { allowed, authorizeAt } from './access'
import { findViewer } from './find-viewer'
import { GROUP_PERMISSIONS, NIGHT_PERMISSIONS } from './permissions'

test('each kind of viewer may do exactly what she should', async () => {
  const group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  const night = await group.addNight()
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  await setScorekeeper(await night.access('keep-score', 'Bea'), true)

  // Olive organizes, Ann hosts, Bea keeps score, Cat is a member, Zoe subs tonight and Yan does not.
  const holders = {}
  for (const name of ['Olive', 'Ann', 'Bea', 'Cat', 'Zoe', 'Yan']) {
    const viewer = await group.as(name)
    const grant = (permission) => (holders[permission] = `${holders[permission] ?? ''} ${name}`.trim())
    for (const permission of Object.keys(GROUP_PERMISSIONS))
      if (allowed(viewer, permission)) grant(permission)
    for (const permission of Object.keys(NIGHT_PERMISSIONS)) {
      await night.access(permission, name).then(
        () => grant(permission),
        (error) => expect(error).toEqual(refused('no-access')),
      )
    }
  }
  expect(holders).toEqual({
    'enter-group': 'Olive Ann Bea Cat Zoe Yan',
    'see-paying': 'Olive Ann Bea Cat Zoe Yan',
    'choose-how-paid': 'Ann Bea Cat Zoe Yan',
    'text-the-hostess': 'Zoe',
    'settle-own-money': 'Ann Bea Cat Zoe',
    'see-group': 'Olive Ann Bea Cat',
    'edit-own-details': 'Ann Bea Cat',
    'keep-kitty': 'Olive',
    'manage-group': 'Olive',
    'see-night': 'Olive Ann Bea Cat Zoe',
    'see-night-history': 'Olive Ann Bea Cat',
    'keep-photo': 'Olive Ann Bea Cat',
    'work-the-door': 'Olive Ann Bea Cat',
    'write-own-card': 'Ann Bea Cat Zoe',
    'answer-for-herself': 'Ann Bea Cat',
    'choose-own-reminders': 'Ann Bea Cat Zoe Yan',
    'see-invitation': 'Olive Ann Bea Cat Zoe',
    'back-out': 'Zoe',
    'bring-something': 'Ann Bea Cat Zoe',
    'find-subs': 'Olive Ann Bea Cat',
    'offer-to-host': 'Ann Bea Cat',
    'score-table': 'Olive Ann Bea Cat Zoe',
    'keep-score': 'Ann Bea Cat',
    'record-night': 'Olive Ann Bea',
    'record-money': 'Olive Ann Bea',
    'run-night': 'Olive Ann',
  })
})

test('another group’s night is refused exactly as one that does not exist', async () => {
  const [ours, theirs] = [await makeGroup(), await makeGroup()]
  const night = await theirs.addNight()
  for (const id of [night.id, 'nonsense']) {
    await expect(authorizeAt(await ours.as('Olive'), id, 'see-night')).rejects.toThrow(refused('no-access'))
  }
  expect(await findViewer(ours.grants.Olive, theirs.id)).toBeNull()
  expect(
    await findViewer(
      { account: null, links: [{ ...ours.grants.Ann.links[0], groupId: theirs.id }], passes: [] },
      theirs.id,
    ),
  ).toBeNull()
})

test('a replaced link, a retirement and a new password each take effect on the next request', async () => {
  const group = await makeGroup()
  await replaceLink(await group.manage(), group.ids.Ann)
  await setRetired(await group.manage(), group.ids.Bea, true)
  await setPassword(group.account.email, 'a new password')
  expect(await Promise.all(['Ann', 'Bea', 'Olive'].map(group.as))).toEqual([null, null, null])
  expect(await group.as('Cat')).not.toBeNull()
})
