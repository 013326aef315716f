import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { deleteGroup } from '@/lib/features/groups/mutations'
import { makeFullGroup, whatPagesSay } from '@/testing/full-group'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { TABLES } from '@/testing/tables'
import { ARCHIVED, NOT_ARCHIVED } from './archive-format'
import { makeArchive, toArchiveFile } from './archive-make'
import { restoreArchive } from './archive-restore'

let group, archive

beforeEach(async () => {
  group = await makeFullGroup()
  archive = await makeArchive(await group.manage())
})

test('every model is either archived or said not to be, and the test group has rows in each', () => {
  expect([...Object.keys(ARCHIVED), ...NOT_ARCHIVED].sort()).toEqual(TABLES.toSorted())
  expect(Object.keys(ARCHIVED).filter((table) => archive.tables[table].length === 0)).toEqual([])
})

test('the file is the archive’s JSON, however many pieces it is made in', async () => {
  await db().champion.createMany({
    data: Array.from({ length: 2000 }, (_, year) => ({ groupId: group.id, season: `${year}`, name: 'Ida' })),
  })
  await db().dish.deleteMany()
  const long = await makeArchive(await group.manage())
  expect(new Set(long.tables.Champion.map(({ id }) => id)).size).toBe(2001)
  expect(await (await toArchiveFile(long)).text()).toBe(JSON.stringify(long))
})

test('a restored group says all that the first did, with new ids and links, and outlasts its deletion', async () => {
  const text = JSON.stringify(archive)
  // A photo's bytes are in hex, as a link is.
  expect(text.replace(/"jpeg":"[^"]+"/g, '')).not.toMatch(/[0-9a-f]{32}|Token|scrypt/)
  const before = await whatPagesSay(group.account, group.id)
  const restoredId = await restoreArchive(group.account, text)
  await expect(deleteGroup(await group.manage(), 'Another')).rejects.toThrow(refused('bad-entry'))
  await deleteGroup(await group.manage(), 'test bunco')
  expect(await whatPagesSay(group.account, restoredId)).toEqual(before)

  const again = JSON.stringify(
    await makeArchive(authorize(await findViewer(group.grants.Olive, restoredId), 'manage-group')),
  )
  expect(again).toHaveLength(text.length)
  expect(text.match(/\b[0-9A-Z]{26}\b/g).filter((id) => again.includes(id))).toEqual([])
})

test('a file that is cut short, damaged, newer or points into another group adds nothing', async () => {
  const other = await makeGroup()
  const changed = (change) => {
    const copy = structuredClone(archive)
    change(copy, copy.tables)
    return JSON.stringify(copy)
  }
  for (const [text, code] of [
    [JSON.stringify(archive).slice(0, -20), 'unreadable'],
    ['null', 'unreadable'],
    [changed((copy) => (copy.version += 1)), 'newer-release'],
    [changed((_, tables) => (tables.Organizer = [{ accountId: other.account.id }])), 'newer-release'],
    [changed((_, { Group }) => (Group[0].timeZone = 'Mars/Olympus')), 'damaged'],
    [changed((_, { Scorecard }) => (Scorecard[0].buncos = -1)), 'damaged'],
    [
      changed((_, { Host }) => Object.assign(Host[0], { groupId: other.id, playerId: other.ids.Ann })),
      'damaged',
    ],
  ])
    await expect(restoreArchive(group.account, text)).rejects.toThrow(refused(code))
  expect(await db().group.count()).toBe(2)
})
