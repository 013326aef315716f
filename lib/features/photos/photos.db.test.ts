import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { MB } from '@/lib/base/settings/limits'
import { makeArchive, toArchiveFile } from '@/lib/features/exports/archive-make'
import { restoreArchive } from '@/lib/features/exports/archive-restore'
import { makeGroup } from '@/testing/group'
import { addPhoto } from '@/testing/photo'
import { refused } from '@/testing/refused'
import { createPhoto, deletePhoto } from './mutations'
import { findJpeg, listAlbum } from './queries'

const YEAR = { from: '2025-01-01', to: '2025-12-31' }

test('a night has one photo, which any member can remove, and history says who did', async () => {
  const group = await makeGroup()
  const night = await group.addNight('2025-01-09')
  await addPhoto(night)
  await expect(addPhoto(night, 'Dot')).rejects.toThrow(refused('done-already'))
  await expect(addPhoto(await group.addNight('2099-01-08'))).rejects.toThrow(refused('too-early'))
  const [photo] = await listAlbum(await group.member(), YEAR)
  expect(photo).toMatchObject({ width: 40, height: 30, night: { id: night.id } })
  expect(await listAlbum(await group.member(), { from: '2026-01-01', to: '2026-12-31' })).toEqual([])

  const dot = await night.access('keep-photo', 'Dot')
  await deletePhoto(dot, 'an-earlier-one')
  expect(await findJpeg(dot)).toBeDefined()
  await deletePhoto(dot, photo.id)
  expect(await findJpeg(dot)).toBeUndefined()
  expect(
    await db().historyEntry.findMany({ where: { subject: 'The photo' }, orderBy: { id: 'asc' } }),
  ).toMatchObject([
    { actor: 'Cat', after: 'added' },
    { actor: 'Dot', after: 'removed' },
  ])
})

test('photos come through an archive byte for byte, and one that is no photo is refused', async () => {
  const group = await makeGroup()
  for (let day = 11; day < 18; day++) await addPhoto(await group.addNight(`2025-01-${day}`))
  const archive = await makeArchive(await group.manage())
  const groupId = await restoreArchive(group.account, await (await toArchiveFile(archive)).text())
  const jpegsOf = (groupId) => db().photo.findMany({ where: { groupId }, select: { jpeg: true } })
  expect(await jpegsOf(groupId)).toHaveLength(7)
  expect(await jpegsOf(groupId)).toEqual(await jpegsOf(group.id))

  archive.tables.Photo[0].jpeg = '<script>'
  await expect(restoreArchive(group.account, JSON.stringify(archive))).rejects.toThrow(refused('damaged'))
})

test('a group’s photos stop at what an archive can hold', async () => {
  const group = await makeGroup()
  const jpeg = Buffer.concat([Buffer.from('ffd8ff', 'hex'), Buffer.alloc(2 * MB - 3)])
  const add = async (day) =>
    createPhoto(await (await group.addNight(`2025-01-${day}`)).access('keep-photo', 'Cat'), {
      jpeg,
      width: 1,
      height: 1,
    })
  for (let day = 11; day < 26; day++) await add(day)
  await expect(add(26)).rejects.toThrow(refused('over-limit', '30 MB'))
})
