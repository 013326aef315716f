import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { exportTables } from '@/lib/features/exports/tables'
import { replaceLink } from '@/lib/features/joining/ending'
import { createPlayers } from '@/lib/features/roster/mutations'
import { makeFullGroup } from '@/testing/full-group'
import { contacts, FOUR_CARDS, makeGroup } from '@/testing/group'
import { ownerOf } from '@/testing/links'
import { refused } from '@/testing/refused'
import { MENTIONS } from './mentions'
import { mergePlayers, removePlayer, undoMerge } from './mutations'
import { listMerges, previewMerge } from './queries'

async function toolsFor(group) {
  const access = await group.manage()
  const { ids } = group
  return {
    access,
    async add(name) {
      await createPlayers(access, { people: contacts(name), role: 'member' })
      ids[name] = (await db().player.findFirst({ where: { groupId: group.id, name } })).id
    },
    merge: (gone, kept) => mergePlayers(access, { goneId: ids[gone], keptId: ids[kept] }),
    undo: async (kept) => undoMerge(access, (await listMerges(access, ids[kept]))[0].id),
    preview: (gone, kept) => previewMerge(access, ids[kept], ids[gone]),
    /** Every row but the history, and the count that calendars go by. */
    async rows() {
      const { HistoryEntry, Night, ...tables } = (await makeArchive(access)).tables
      const nights = Night.map(({ revision, ...night }) => night).sort((one, other) =>
        one.id.localeCompare(other.id),
      )
      return { ...tables, nights }
    },
  }
}

test('every key that points to a player is among the mentions', async () => {
  const keys = await db().$queryRaw`
    SELECT relname || '.' || attname AS key FROM pg_constraint
    JOIN pg_class ON pg_class.oid = conrelid JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[2]
    WHERE confrelid = '"Player"'::regclass`
  const mentioned = Object.values(MENTIONS).flatMap(({ table, columns }) =>
    Object.keys(columns).map((column) => `${table}.${column}`),
  )
  expect(mentioned).toEqual(expect.arrayContaining(keys.map(({ key }) => key)))
  expect(keys.length).toBeGreaterThan(10)
})

test('each player’s whole record passes to another name, and comes back as it was', async () => {
  const group = await makeFullGroup()
  const { add, merge, undo, rows } = await toolsFor(group)
  await add('Twin')
  const before = await rows()
  const lines = async () => {
    const { scorecards, kitty, prizes, schedule } = await exportTables(await group.member())
    return [...scorecards, ...kitty, ...prizes, ...schedule].map((line) => JSON.stringify(line))
  }
  const said = await lines()
  for (const name of ['Ann', 'Bea', 'Cat', 'Dot', 'Yan', 'Zoe']) {
    await merge(name, 'Twin')
    const { Import, ...after } = await rows()
    expect(JSON.stringify(after)).not.toContain(group.ids[name])
    const renamed = (await lines()).map((line) => line.replaceAll('Twin', name))
    // As a member, Twin owes for the flowers. Two members who are one owe once.
    const expected = ['Yan', 'Zoe'].includes(name)
      ? said.map((line) => line.replaceAll('Twin', name))
      : said.filter((line) => !line.includes('Twin'))
    expect(renamed.sort()).toEqual(expected.sort())
    await undo('Twin')
    expect(await rows()).toEqual(before)
  }
})

test('both links lead to her, until hers is replaced', async () => {
  const group = await makeGroup()
  const { access, merge, undo } = await toolsFor(group)
  const { token } = group.grants.Zoe.links[0]
  await merge('Zoe', 'Dot')
  expect([(await ownerOf(token)).name, (await group.as('Zoe')).player.name]).toEqual(['Dot', 'Dot'])
  await undo('Dot')
  expect((await ownerOf(token)).name).toBe('Zoe')

  await merge('Zoe', 'Dot')
  await replaceLink(access, group.ids.Dot)
  expect([await ownerOf(token), await group.as('Zoe')]).toEqual([null, null])
  await undo('Dot')
  expect(await ownerOf(token)).toBeNull()
})

test('two who played on one night, or where one stood in for the other, are not merged', async () => {
  const group = await makeGroup()
  const { merge } = await toolsFor(group)
  await (await group.addNight('2025-01-09')).enter(FOUR_CARDS)
  await (await group.addNight('2025-02-13')).standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  await expect(merge('Bea', 'Ann')).rejects.toThrow(refused('has-record', 'Jan 9, 2025'))
  await expect(merge('Zoe', 'Dot')).rejects.toThrow(refused('has-record', 'Feb 13, 2025'))
  await expect(merge('Ann', 'Ann')).rejects.toThrow(refused('bad-entry'))
  const stranger = (await makeGroup()).ids.Ann
  await expect(
    mergePlayers(await group.manage(), { keptId: group.ids.Ann, goneId: stranger }),
  ).rejects.toThrow(refused('bad-entry'))
})

test('where one name was away and the other played, she played, and money taken since goes back with the card', async () => {
  const group = await makeGroup({ members: ['Ann', 'Bea', 'Cat', 'Dot', 'Dorothy'] })
  const { merge, undo, preview } = await toolsFor(group)
  await db().player.update({ where: { id: group.ids.Dot }, data: { email: 'dot@example.com' } })
  const night = await group.addNight(group.today, {
    hostessId: group.ids.Dot,
    coHostessIds: [group.ids.Dorothy],
  })
  await night.answer('Dorothy', false)
  await night.enter(FOUR_CARDS, { by: 'Dot' })
  expect((await preview('Dot', 'Dorothy')).outcomes).toEqual([
    'Dot leaves the list, and Dorothy stays.',
    'Dorothy gains 1 card and 1 night as hostess.',
    'She gains the e-mail dot@example.com.',
    'Both of their links open her page.',
  ])

  await merge('Dot', 'Dorothy')
  expect(await night.cardOf('Dorothy')).toMatchObject({ wins: 6 })
  expect((await night.read()).hosts).toMatchObject([{ name: 'Dorothy' }])
  await night.settle('buy-ins', 'Dorothy')

  await undo('Dorothy')
  expect(await db().payment.findMany()).toMatchObject([{ playerId: group.ids.Dot }])
  expect((await night.read()).hosts).toMatchObject([{ name: 'Dot' }, { name: 'Dorothy' }])
  expect(await db().attendee.findFirst({ where: { playerId: group.ids.Dorothy } })).toMatchObject({
    playing: false,
  })
})

test('merges are undone in either order', async () => {
  const group = await makeGroup()
  const { access, add, merge, undo, rows } = await toolsFor(group)
  await (await group.addNight('2025-01-09')).enter(FOUR_CARDS)
  await add('Dottie')
  await add('Dorothy')
  const before = await rows()
  await merge('Dot', 'Dottie')
  await merge('Dottie', 'Dorothy')
  expect((await group.as('Dot')).player.name).toBe('Dorothy')
  await undoMerge(access, (await listMerges(access, group.ids.Dorothy)).find(({ name }) => name === 'Dot').id)
  await undo('Dorothy')
  expect(await rows()).toEqual(before)
})

test('a merge lets a payment change nothing but whose it is', async () => {
  const group = await makeGroup()
  const night = await group.addNight('2025-01-09')
  await night.enter(FOUR_CARDS)
  await night.settle('buy-ins', 'Dot')
  await (await toolsFor(group)).merge('Dot', 'Zoe')
  for (const data of [{ amount: 1 }, { playerId: group.ids.Ann }])
    await expect(db().payment.updateMany({ data })).rejects.toThrow('append-only')
})

test('someone with no record is removed, and anyone else is not', async () => {
  const group = await makeGroup()
  const access = await group.manage()
  await (await group.addNight('2099-01-08')).askSubs('Cat', 'Zoe')
  await removePlayer(access, group.ids.Zoe)
  expect(await group.as('Zoe')).toBeNull()
  await expect(removePlayer(access, group.ids.Ann)).rejects.toThrow(refused('has-record', 'Ann'))
})
