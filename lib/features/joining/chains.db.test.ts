// Makes random chains of links and phones through the real mutations, and revokes one.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorizeAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { revokeLinks } from '@/lib/core/links/end-link'
import { createPass } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { replaceCalendarToken } from '@/lib/features/calendar/mutations'
import { findCalendarToken, playerCalendar } from '@/lib/features/calendar/queries'
import { roomToken } from '@/lib/features/play/room-code'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { requestSub } from '@/lib/features/subs/requests'
import { makeGroup } from '@/testing/group'
import { groupToken, mailedToken, newBrowser } from '@/testing/links'
import { answerClaim } from './admitting'

const NAMES = ['Ann', 'Bea', 'Cat', 'Dot']

/** Each thing remembers what it was made from, which is all that the check knows of the chain. */
function newWorld(group, night) {
  const things = []
  const add = (thing) => things.push(thing) && thing
  const addLink = (kind, token, right, from?, name?) =>
    things.find((thing) => thing.token === token) ??
    add({ kind, token, from, name, opens: async () => (await openLink(token, right)) !== null })
  const addPhone = (browser, from, name) =>
    add({
      kind: 'phone',
      token: browser.row.token,
      from,
      name,
      browser,
      opens: async () => (await browser.name()) === name,
    })
  const addPass = ({ token }, from) => {
    const grants = { ...NO_GRANTS, passes: [{ groupId: group.id, token }] }
    return add({
      kind: 'pass',
      token,
      from,
      opens: async () => (await findViewer(grants, group.id)) !== null,
    })
  }
  return { group, night, things, addLink, addPhone, addPass }
}

/** By the kind of thing that it is made from. `number` picks among what is left open. */
const MAKERS = {
  async group({ group, addPhone }, from, number) {
    const browser = await newBrowser(group).pick(NAMES[number % 4])
    if (await browser.name()) addPhone(browser, from, NAMES[number % 4])
  },
  async personal({ group, night, addLink, addPhone }, from, number) {
    const { name, token } = from
    if (number % 3 === 0) return addPhone(await newBrowser(group).openOwnLink(token), from, name)
    if (number % 3 === 1)
      return addLink('sign-in', await mailedToken(group, name, 'sign-in'), 'come-in', from, name)
    addLink('leaf', await mailedToken(group, name, 'own-invitation', night.id), 'answer-invitation', from)
  },
  'sign-in': async ({ group, addPhone }, from) =>
    addPhone(await newBrowser(group).openOwnLink(from.token), from, from.name),
  async phone({ group, night, things, addLink, addPhone }, from, number) {
    const own = await from.browser.may()
    if (number % 4 < 2) {
      // The hostess can let in anyone who answers for her night.
      const [browser, name] = [newBrowser(group), from.name === 'Ann' ? NAMES[number % 3] : from.name]
      await browser.claim(name, night)
      await answerClaim(own, browser.row.id, 'in')
      return addPhone(browser, from, name)
    }
    if (number % 4 === 2) {
      if (!(await findCalendarToken(own))) await replaceCalendarToken(own)
      const feed = addLink('leaf', await findCalendarToken(own), 'read-calendar', from)
      const [, token] = (await playerCalendar(feed.token, '')).replaceAll('\r\n ', '').match(/night\/(\S+)/)
      return addLink('leaf', token, 'open-invitation', feed)
    }
    if (things.some(({ kind, name }) => kind === 'request' && name === from.name)) return
    const access = await authorizeAt(await from.browser.viewer(), night.id, 'find-subs')
    await requestSub(access, access.playerId, [])
    addLink(
      'request',
      (await findOpenRequest(access, access.playerId)).token,
      'answer-sub-request',
      from,
      from.name,
    )
  },
  async request({ group, things, addPass }, from) {
    if (!things.some((thing) => thing.from === from))
      addPass(await group.answerLink(from.token, `Sub ${things.length}`), from)
  },
  room: async ({ addPass }, from) =>
    addPass(await createPass(await openLink(from.token, 'enter-room'), null), from),
}

test(
  'revoking a link or a phone ends everything below it, and nothing else',
  { timeout: 120_000 },
  async () => {
    const stories = fc.record({
      steps: fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 12, maxLength: 20 }),
      revoked: fc.nat(),
    })
    let deepest = 0
    const property = fc.asyncProperty(stories, async ({ steps, revoked }) => {
      const group = await makeGroup()
      const night = await group.addNight(group.today)
      const world = newWorld(group, night)
      const { things, addLink } = world
      addLink('group', await groupToken(group), 'join')
      addLink('room', await roomToken(await night.access('see-night'), await night.read()), 'enter-room')
      for (const name of NAMES.slice(0, 2))
        addLink('personal', group.grants[name].links[0].token, 'come-in', undefined, name)
      for (const [which, number] of steps) {
        // Later things are picked more often, so that chains grow long.
        const makers = things
          .filter(({ kind }) => kind in MAKERS)
          .flatMap((thing, index) => Array(index + 1).fill(thing))
        const from = makers[which % makers.length]
        await MAKERS[from.kind](world, from, number)
      }

      const parents = things.filter(
        (thing) => !thing.token.includes('-') && things.some(({ from }) => from === thing),
      )
      const target = parents[revoked % parents.length]
      const stepsBelow = (thing) => (thing === target ? 0 : thing.from ? 1 + stepsBelow(thing.from) : NaN)
      await revokeLinks(db(), { groupId: group.id, token: target.token })
      for (const thing of things) {
        expect(await thing.opens(), `${thing.kind} after revoking a ${target.kind}`).toBe(
          Number.isNaN(stepsBelow(thing)),
        )
        deepest = Math.max(deepest, stepsBelow(thing) || 0)
      }
    })
    await fc.assert(property, { seed: 27, numRuns: 15 })
    expect(deepest, 'the longest chain that was ended').toBeGreaterThanOrEqual(3)
  },
)
