import { EventEmitter, once } from 'node:events'
import { beforeEach, expect, test, vi } from 'vitest'
import { nowMs, setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { updateInstallation } from '@/lib/base/db/installation'
import { runtime } from '@/lib/base/runtime/runtime'
import { chooseWays } from '@/lib/features/delivery/choosing'
import { sendBy } from '@/lib/features/delivery/deliver'
import { savePlan } from '@/lib/features/recovery/plan'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { readAgenda } from './queries'
import { watchAgenda } from './watch'

const site = withWaysOut()
let group, night

beforeEach(async () => {
  group = await makeGroup({ subs: ['Yan'] })
  night = await group.addNight(NIGHT)
  await giveWays(group, site.services, { mail: 'Ann Bea Cat Dot Yan' })
  await site.tick()
})

const due = async () => [...(await readAgenda())].flatMap(([work, at]) => (at <= nowMs() ? work : [])).sort()

function wait(ms) {
  const moment = nowMs() + ms
  setClock(() => moment)
}

test('a notice is due until it has been sent', async () => {
  expect(await due()).toEqual([])
  await night.askSubs('Bea', 'Yan')
  expect(await due()).toContain('notices')
  await chooseWays()
  expect(await due()).toContain('notices')
  await sendBy('mail')
  expect(await due()).not.toContain('notices')
})

test('through a night’s last days, nothing is sent at an hour when nothing was due', async () => {
  const sent = []
  for (let day = -8; day <= 0; day++)
    for (const time of ['03:00', '10:00', '10:30', '18:00']) {
      itIs(day, time)
      const wasDue = (await due()).length > 0
      sent.push(...(await site.tick()).map(() => wasDue))
      expect(await due()).toEqual([])
    }
  expect(new Set(sent)).toEqual(new Set([true]))
})

test.for(
  Object.entries({
    reminders: () => group.addNight('2036-11-13'),
    secret: () => db().siteSecret.create({ data: { secret: 'another' } }),
    trouble: () => updateInstallation({ folderFailure: 'No room' }),
    bucket: () =>
      updateInstallation({}).then(() => savePlan({ key: 'a key', bucket: { address: 'somewhere' } })),
  }),
)('an instance hears at once of %s that another has made due', async ([work, change]) => {
  const mayBeDue = watchAgenda(runtime().hub)
  await vi.waitFor(async () => expect(wait(5000) ?? (await mayBeDue(work))).toBe(false))
  await Promise.all([once(runtime().hub, 'work'), change()])
  expect(await mayBeDue(work)).toBe(true)
  expect(await due()).toEqual([work])
})

test('with nothing announced, the database is asked again only after a minute', async () => {
  const mayBeDue = watchAgenda(new EventEmitter())
  await mayBeDue('notices')
  await night.askSubs('Bea', 'Yan')
  wait(59_000)
  expect(await mayBeDue('notices')).toBe(false)
  wait(1000)
  expect(await mayBeDue('notices')).toBe(true)
})

test('reminders are due again when the clock has been put back', async () => {
  itIs(-41)
  expect(await due()).toEqual(['reminders'])
})
