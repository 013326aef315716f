import { db } from '@/lib/base/db/client'
import { MONTHS } from '@/lib/base/text/dates'
import { eventsOf } from '@/lib/bunco/play-log'
import { playNight } from '@/lib/bunco/simulate'
import { startScoring } from '@/lib/core/changes/change-night'
import { appendEvents, writeSeating } from '@/lib/core/changes/play-log'
import { playAndClose } from '@/lib/features/demo/nights'
import { MEMBERS, SUBS } from '@/lib/features/demo/people'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { invitationPath, nightPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { invitationToken } from '@/testing/links'

export const NAMES = ['Ann', 'Cat', ...MEMBERS.slice(2)]

/** Twelve members and their nights, played by dice through the site's own mutations. */
export async function makeModelGroup(seasons, daysOfMonth = [10]) {
  const group = await makeGroup({ members: NAMES, subs: SUBS })
  const subs = SUBS.map((name) => ({ name, id: group.ids[name] }))
  const year = Number(group.today.slice(0, 4))
  const [hostess, randomBelow] = [await group.as('Ann'), seededRandom(21)]
  // The latest season is played first, so that it is the same one however many there are.
  for (let back = 1; back <= seasons; back++) {
    for (const [month, day] of MONTHS.flatMap((month) => daysOfMonth.map((day) => [month, day])))
      await playAndClose(
        hostess,
        (await group.addNight(`${year - back}-${`${month}`.padStart(2, '0')}-${day}`)).id,
        subs,
        randomBelow,
        false,
      )
  }
  return group
}

/** The tables that the measured pages read. Payments and history are left out, to keep the seeding short. */
const COPIED = ['Group', 'Player', 'Season', 'Night', 'Host', 'Seat', 'Scorecard', 'Decision']

async function columnsOf(session, table) {
  const { rows } = await session.query(
    `SELECT attname AS name FROM pg_attribute WHERE attrelid = '"${table}"'::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`,
  )
  return rows.map(({ name }) => name)
}

/** Repeats a group's one played season in each of the years before it, with its payments and history. */
export function repeatSeason(connection, groupId, times) {
  const ofThatSeason = { Season: `"endsOn" < now()`, HistoryEntry: '"nightId" IS NOT NULL' }
  return connection.withTransaction(async (session) => {
    await session.exec('SET LOCAL session_replication_role = replica')
    for (const table of [...COPIED.slice(2), 'Payment', 'HistoryEntry']) {
      const values = (await columnsOf(session, table)).map((name) => {
        if (table === 'HistoryEntry' && name === 'id') return `nextval('"HistoryEntry_id_seq"')`
        if (/^(id|nightId)$/.test(name)) return `"${name}" || '-' || copy`
        return /^(date|startsOn|endsOn)$/.test(name)
          ? `"${name}" - make_interval(years => copy)`
          : `"${name}"`
      })
      await session.query(
        `INSERT INTO "${table}" SELECT ${values} FROM generate_series(1, $2::int) AS copy, "${table}" WHERE "groupId" = $1 AND ${ofThatSeason[table] ?? true} ORDER BY copy`,
        [groupId, times],
      )
    }
  })
}

export function keepLatestNights(connection, count) {
  return connection.withTransaction(async (session) => {
    await session.exec(`SET LOCAL session_replication_role = replica;
      DELETE FROM "Night" WHERE id IN (SELECT id FROM "Night" ORDER BY date DESC OFFSET ${count})`)
    for (const table of [...COPIED.slice(4), 'Payment', 'HistoryEntry'])
      await session.exec(`DELETE FROM "${table}" WHERE "nightId" NOT IN (SELECT id FROM "Night")`)
  })
}

/** Copies a group in SQL, with a number added to each id and link. A group's rows lie together, as if just played. */
export function copyGroup(connection, groupId, from, to) {
  return connection.withTransaction(async (session) => {
    await session.exec('SET LOCAL session_replication_role = replica')
    for (const table of [...COPIED, 'Link']) {
      const values = (await columnsOf(session, table)).map((name) =>
        /^(id|token|slot)$|(?<!^prize)Id$/.test(name) ? `"${name}" || '-' || copy` : `"${name}"`,
      )
      await session.query(
        `INSERT INTO "${table}" SELECT ${values} FROM generate_series($2::int, $3::int) AS copy, "${table}" WHERE "${table === 'Group' ? 'id' : 'groupId'}" = $1 ORDER BY copy`,
        [groupId, from, to],
      )
    }
  })
}

/** One member of each copy, with her cookie. */
export function membersOfCopies(group, from, to, step = 1) {
  const [{ token }] = group.grants.Cat.links
  return Promise.all(
    Array.from({ length: (to - from + 1) / step }, async (_, index) => {
      const groupId = `${group.id}-${from + index * step}`
      return {
        groupId,
        cookie: await cookieFor({ links: [{ groupId, token: `${token}-${from + index * step}` }] }),
      }
    }),
  )
}

/** Tonight, with seats drawn and every round before `round` played by dice, tally and all. */
export async function makeNightInPlay(players, round) {
  const group = await makeGroup({
    members: ['Ann', 'Cat', ...Array.from({ length: players - 2 }, (_, index) => `Player ${index}`)],
  })
  const { id, read, access } = await group.addNight(group.today)
  const [night, scorer] = [await read(), await access('score-table')]
  const { log } = playNight(
    night.attendees.map(({ player }) => player.id),
    night.rules,
    seededRandom(21),
  )
  await db().$transaction(async (tx) => {
    await startScoring(tx, night)
    for (let number = 1; number <= round; number++) {
      await writeSeating(tx, night, number, log.rounds[number - 1])
      if (number < round) await appendEvents(tx, scorer, eventsOf(log, number))
    }
  })
  return { id, round, tables: players / 4, path: nightPath(night), cookie: await cookieFor(group.grants.Cat) }
}

/** The link to a night next week, with a theme, and half of its twelve answers in. */
export async function makeInvitation(theme = 'Taco night') {
  const group = await makeGroup({ members: NAMES })
  const night = await group.addNight(group.inDays(7), { theme })
  for (const name of NAMES.slice(1, 7)) await night.answer(name, true)
  return invitationPath(await invitationToken(group, night))
}
