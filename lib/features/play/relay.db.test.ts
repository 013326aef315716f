import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { instantOf } from '@/lib/bunco/dates'
import { authorizeAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { deleteGroup } from '@/lib/features/groups/mutations'
import { setAccountSuspended, setGroupSuspended } from '@/lib/features/operating/mutations'
import { nightStream } from '@/lib/web/stream'
import { readEvents } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { playRelay } from './relay'
import { replaceRoomToken, roomToken } from './room-code'

const ROLL = { kind: 'roll', result: 'mini', seat: 1 }

let group, night, television, leaving

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight(group.today)
  const token = await roomToken(await night.access('see-night'), await night.read())
  television = { ...NO_GRANTS, passes: [{ via: 'room', groupId: group.id, token, playerId: null }] }
  leaving = new AbortController()
})

afterEach(() => {
  leaving.abort()
  vi.useRealTimers()
})

/** `heard` has the kinds of message that come after the first view. */
async function watch(grants) {
  const access = await authorizeAt(await findViewer(grants, group.id), night.id, 'see-night')
  const heard = []
  const ended = readEvents(nightStream(access, grants, leaving.signal, playRelay()), ({ type }) => {
    if (type !== 'hello') heard.push(type)
  })
  await expect.poll(() => heard).toContain('view')
  heard.length = 0
  return { heard, ended }
}

test('a replaced code’s screen hears nothing more, and a member’s reads its page again and goes on', async () => {
  await night.draw()
  const [screen, bea] = [await watch(television), await watch(group.grants.Bea)]
  await replaceRoomToken(await night.access('run-night'))
  await night.report(1, 1, ROLL)

  await screen.ended
  expect(screen.heard).toEqual(['reread'])
  await expect.poll(() => bea.heard).toEqual(expect.arrayContaining(['reread', 'tap']))
})

test.for([
  ['the night is cancelled', () => television, () => night.move('cancel')],
  ['the group is suspended', () => group.grants.Bea, () => setGroupSuspended({}, group.id, true)],
  [
    'the group is deleted',
    () => group.grants.Bea,
    async () => deleteGroup(await group.manage(), 'Test Bunco'),
  ],
  [
    'her account is suspended',
    () => group.grants.Olive,
    () => setAccountSuspended({}, group.account.id, true),
  ],
])('a stream ends when %s', async ([, grantsOf, change]) => {
  const { heard, ended } = await watch(grantsOf())
  await change()
  await ended
  expect(heard).toEqual(['reread'])
})

test('a stream ends at noon, when the code does', async () => {
  const noon = instantOf({ date: group.inDays(1), time: '12:00' }, 'America/Chicago')
  setClock(() => noon - 3_600_000)
  const access = await authorizeAt(await findViewer(television, group.id), night.id, 'see-night')
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const stream = nightStream(access, television, leaving.signal, () => {})
  vi.advanceTimersByTime(3_600_000)
  vi.useRealTimers()
  expect(await stream.text()).toMatch(/"reread"}\n\n$/)
})

test('a tap is passed on without asking the database who is watching', async () => {
  await night.draw()
  const { heard } = await watch(television)
  // Only a check would notice this, since nothing announces it.
  await db().night.update({ where: { id: night.id }, data: { date: new Date('2026-01-01') } })
  await night.report(1, 1, ROLL)
  await expect.poll(() => heard).toEqual(['tap'])
})
