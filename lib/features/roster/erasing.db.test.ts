import { describe, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { writeTextConsent } from '@/lib/features/delivery/text-consent'
import { mergePlayers } from '@/lib/features/merging/mutations'
import { writePayNames } from '@/lib/features/paying/mutations'
import { findStandings } from '@/lib/features/standings/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { newBrowser } from '@/testing/links'
import { eraseContactDetails } from './erasing'
import { updatePlayer } from './mutations'

const HERS = /annie@|ann\.p@|555.?017\d|Elm St|Oak Ave|Side door|Ann-Park/g

async function foundAnywhere(pattern) {
  const tables = await db()
    .$queryRaw`SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = current_schema()`
  let everything = ''
  for (const { name } of tables)
    everything += JSON.stringify(await db().$queryRawUnsafe(`SELECT t::text AS row FROM ${name} t`))
  return [...new Set(everything.match(pattern))]
}

test('no copy of her details is left, old or new, and her scores and everyone else’s details stay', async () => {
  const group = await makeGroup()
  const access = await group.manage()
  const edit = (name, details) =>
    updatePlayer(access, {
      playerId: group.ids[name],
      role: 'member',
      name,
      email: null,
      phone: null,
      address: '',
      ...details,
    })
  await edit('Bea', { email: 'bea@example.org', address: '9 Birch Rd' })
  await edit('Ann', { email: 'annie@example.org', phone: '312-555-0171', address: '1 Elm St' })
  const phone = await newBrowser(group).pick('Ann')
  const played = await group.addNight('2025-01-09', { place: '1 Elm St', directions: 'Side door' })
  await played.enter(FOUR_CARDS, { traveler: 'Ann' }).then(played.close)
  const handedOver = await group.addNight(group.inDays(9), { place: '1 Elm St' })
  await handedOver.change({ hostessId: group.ids.Bea, place: '9 Birch Rd' })
  await group.addNight(group.inDays(40), { place: '1 Elm St' })
  const own = await phone.may()
  await writePayNames(own, { venmo: 'Ann-Park' })
  await edit('Ann', {
    name: 'Ann Park',
    email: 'ann.p@example.org',
    phone: '312-555-0172',
    address: '2 Oak Ave',
  })
  await writeTextConsent(own, '312-555-0173')
  await edit('Zoe', { email: 'annie@example.net', phone: '312-555-0174', address: '3 Elm St' })
  await mergePlayers(access, { keptId: group.ids.Ann, goneId: group.ids.Zoe })
  const standings = await findStandings(await group.member())
  expect(await foundAnywhere(HERS)).toHaveLength(11)

  await eraseContactDetails(own, group.ids.Ann)
  expect(await foundAnywhere(HERS)).toEqual([])
  expect(await findStandings(await group.member())).toEqual(standings)
  expect([(await handedOver.read()).place, await foundAnywhere(/bea@\w+/g)]).toEqual([
    '9 Birch Rd',
    ['bea@example'],
  ])
  expect((await group.as('Ann')).player.name).toBe('Ann Park')
})

/** As an earlier release left it, with no word of whose each value is. */
function forgetOwners() {
  return db().historyEntry.updateMany({ data: { aboutId: null, beforeOf: null, afterOf: null } })
}

describe.for([
  ['that says whose it is', async () => {}],
  ['from an earlier release', forgetOwners],
])('history %s', ([, age]) => {
  test('loses her directions after a hand-over, and keeps the new hostess’s', async () => {
    const group = await makeGroup()
    const night = await group.addNight(group.inDays(9), { place: '1 Elm St', directions: 'Gate code 1234' })
    await night.change({ directions: 'Gate code 5678' })
    await night.change({ hostessId: group.ids.Bea, place: '9 Birch Rd', directions: 'Gate code 0000' })
    await night.change({ directions: 'Gate code 9999' })
    await age()
    await eraseContactDetails(await group.manage(), group.ids.Ann)
    expect((await foundAnywhere(/Gate code \d+|Elm St/g)).sort()).toEqual([
      'Gate code 0000',
      'Gate code 9999',
    ])
  })

  test('keeps the details of someone who has since taken her old name', async () => {
    const group = await makeGroup()
    const access = await group.manage()
    const edit = (playerId, name, email) =>
      updatePlayer(access, { playerId, role: 'member', name, email, phone: null, address: '' })
    await edit(group.ids.Bea, 'Bea', 'first@example.org')
    await edit(group.ids.Bea, 'Bea K', 'second@example.org')
    await edit(group.ids.Cat, 'Bea', 'third@example.org')
    await edit(group.ids.Cat, 'Bea', 'fourth@example.org')
    await age()
    await eraseContactDetails(access, group.ids.Bea)
    expect((await foundAnywhere(/(first|second|third|fourth)@/g)).sort()).toEqual(['fourth@', 'third@'])
  })
})
