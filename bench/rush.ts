import { randomUUID } from 'node:crypto'
import { SUBMISSION_FIELD } from '@/lib/base/forms/state'
import { LIMITS } from '@/lib/base/settings/limits'
import { nightPath, signUpPath } from '@/lib/web/paths'
import { callAction } from '@/testing/actions'
import { cookieFor, withDatabase } from '@/testing/direct'
import { addFundraiser } from '@/testing/fundraiser'
import { makeGroup } from '@/testing/group'
import { temporaryFolder } from '@/testing/site'
import { startSite } from './sites'
import { timed } from './timing'

const PHONES_AT_ONCE = 20

/** A full hall on one wifi. Each guest opens the fundraiser's page, signs up, and is shown her place. */
export async function measureRush() {
  const dataDir = temporaryFolder()
  const { token, door, cookie } = await withDatabase({ DATA_DIR: dataDir }, async () => {
    const group = await makeGroup()
    await group.givePayNames('Ann', { venmo: 'Ann-Park' })
    const { token, id } = await addFundraiser(group, group.inDays(1), LIMITS.playersAtNight)
    return {
      token,
      door: nightPath({ groupId: group.id, id }, 'door'),
      cookie: await cookieFor(group.grants.Ann),
    }
  })
  const site = await startSite('start', { dataDir })
  const guests = Array.from({ length: LIMITS.playersAtNight }, (_, index) => index)
  let placed = 0
  async function signUp(guest) {
    await (await fetch(site.url + signUpPath(token))).text()
    const { body } = await callAction(site.url, 'takePlaces', {
      token,
      name: `Guest ${guest}`,
      phone: `312-555-${1000 + guest}`,
      size: '1',
      [SUBMISSION_FIELD]: randomUUID(),
    })
    if (body.includes('You have 1 place')) placed += 1
  }
  const [before, started] = [site.processorSeconds(), performance.now()]
  await Promise.all(
    Array.from({ length: PHONES_AT_ONCE }, async () => {
      while (guests.length > 0) await signUp(guests.pop())
    }),
  )
  const figures = {
    placed,
    processorSeconds: Math.round(site.processorSeconds() - before),
    seconds: Math.round((performance.now() - started) / 1000),
  }
  // The first visit loads the page's code.
  await timed(site.url + door, cookie)
  const doorListMs = Math.round(await timed(site.url + door, cookie))
  await site.stop('SIGKILL')
  return { ...figures, doorListMs }
}
