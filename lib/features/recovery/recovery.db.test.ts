import fs from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { nowMs, setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { updateInstallation } from '@/lib/base/db/installation'
import { runtime } from '@/lib/base/runtime/runtime'
import { storedLetter } from '@/lib/core/outbox/letters'
import { setUpToken } from '@/lib/features/accounts/organizer-links'
import { accountToReset, resetTokenFor } from '@/lib/features/accounts/resets'
import { createOrganizerLink } from '@/lib/features/groups/organizers'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { lastArchiveDownload, lastBackupDownload, noteArchiveDownloaded, noteBackupHeld } from './downloads'
import { mayRestoreByLink } from './restoring'
import { findTroubles, tellOperatorOfTroubles } from './troubles'

afterEach(() => vi.restoreAllMocks())

async function makeOperatorsGroup() {
  const group = await makeGroup()
  await db().account.update({ where: { id: group.account.id }, data: { isOperator: true } })
  return group
}

async function closeNight(group, daysAgo) {
  const night = await group.addNight(group.inDays(-daysAgo))
  await night.enter(FOUR_CARDS, { traveler: 'Ann' })
  await night.close()
}

test('the operator is asked for a copy after each night, and an organizer after every third', async () => {
  const group = await makeOperatorsGroup()
  const viewer = await group.as('Olive')
  const asked = async () => [(await lastBackupDownload()).isDue, (await lastArchiveDownload(viewer)).isDue]
  expect(await asked()).toEqual([false, false])
  await closeNight(group, 3)
  expect(await asked()).toEqual([true, false])
  await noteBackupHeld(new Date(nowMs()))
  expect(await asked()).toEqual([false, false])
  await closeNight(group, 2)
  await closeNight(group, 1)
  expect(await asked()).toEqual([true, true])
  await noteArchiveDownloaded(viewer)
  expect(await asked()).toEqual([true, false])
})

test('the operator is told of each trouble once a week, by mail and on her phone', async () => {
  const group = await makeOperatorsGroup()
  await db().organizer.updateMany({ data: { playerId: group.ids.Ann } })
  await db().pushSubscription.create({
    data: { groupId: group.id, playerId: group.ids.Ann, endpoint: 'e', p256dh: '', auth: '', origin: '' },
  })
  async function told() {
    await tellOperatorOfTroubles()
    const letters = (await db().notice.findMany()).map(({ letter }) => storedLetter.parse(letter))
    return letters.map(({ kind, trouble }) => `${kind} ${trouble}`).sort()
  }
  expect(await told()).toEqual([])

  await updateInstallation({ folderFailure: 'EACCES' })
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 100, bsize: 1024 * 1024 })
  expect(await findTroubles()).toEqual([
    { kind: 'disk', detail: '100 MB are left.' },
    { kind: 'folder', detail: 'EACCES' },
  ])
  await told()
  expect(await told()).toEqual([
    'site-trouble disk',
    'site-trouble folder',
    'site-trouble-mail disk',
    'site-trouble-mail folder',
  ])
  const nextWeek = nowMs() + 7 * 86_400_000
  setClock(() => nextWeek)
  expect(await told()).toHaveLength(8)
})

test('only the set-up link of a site with no account may restore', async () => {
  const token = await setUpToken()
  expect(await mayRestoreByLink(token)).not.toBeNull()
  expect(await mayRestoreByLink('made-up')).toBeNull()
  const group = await makeGroup()
  await createOrganizerLink(await group.manage(), 'Una')
  for (const invitation of await db().link.findMany())
    expect(await mayRestoreByLink(invitation.token)).toBeNull()
})

test('a reset code lets the operator in once, and a missing or short one never', async () => {
  const group = await makeOperatorsGroup()
  for (const resetCode of [undefined, 'short']) {
    Object.assign(runtime().settings, { resetCode })
    expect(await resetTokenFor(resetCode ?? '')).toBeNull()
  }
  Object.assign(runtime().settings, { resetCode: 'three red dice' })
  expect(await resetTokenFor('three blue dice')).toBeNull()
  expect(await accountToReset(await resetTokenFor('Three red dice '))).toMatchObject({ id: group.account.id })
  await expect(resetTokenFor('three red dice')).rejects.toThrow(refused('dead-link'))
  Object.assign(runtime().settings, { resetCode: 'another phrase' })
  expect(await resetTokenFor('another phrase')).not.toBeNull()
})
