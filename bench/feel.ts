// What the taps after the first load feel like, on the slow phone.
import { groupPath, nightPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { addFundraiser } from '@/testing/fundraiser'
import { makeGroup } from '@/testing/group'
import { launchBrowser, SLOW_NETWORK, slowPhoneFor } from './phone'
import { makeModelGroup, NAMES } from './seed'
import { median, percentile } from './timing'

/** How long she looks at a page before her next tap, and how soon one tick or mark follows another. */
const [READS_MS, BETWEEN_TICKS_MS] = [3000, 700]
/** Pages are fetched ahead from a second after a tap. */
const BEFORE_FETCHING_MS = 900
const TOUR = ['Nights', 'Standings', 'Players', 'More', 'Home']
const [TOURS, GUESTS, ROUNDS] = [2, 40, 18]

export async function seedForTaps() {
  const [season, tonight] = [await makeModelGroup(1), await makeGroup({ members: NAMES })]
  await season.addNight(season.inDays(7))
  const [game, fundraiser] = [
    await tonight.addNight(tonight.today),
    await addFundraiser(tonight, tonight.inDays(1), GUESTS),
  ]
  for (let guest = 0; guest < GUESTS; guest++) await fundraiser.signUp(`Guest ${guest}`)
  const at = ({ id }, page) => nightPath({ groupId: tonight.id, id }, page)
  return {
    home: groupPath(season.id),
    members: await Promise.all(NAMES.slice(1).map((name) => cookieFor(season.grants[name]))),
    card: { path: at(game, 'my-card'), cookie: await cookieFor(tonight.grants.Cat) },
    door: { path: at(fundraiser, 'door'), cookie: await cookieFor(tonight.grants.Ann) },
  }
}

/** Runs in the page. From the tap to the paint that follows a change to what `read` gives. */
function timeTap(control, watched) {
  const read = {
    heading: () => document.querySelector('main h1')?.textContent,
    words: () => control.isConnected && control.textContent,
    state: () => control.isConnected && (control.ariaChecked ?? control.ariaPressed),
  }[watched]
  const before = read()
  window.tapTime = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const look = () =>
        read() === before
          ? requestAnimationFrame(look)
          : setTimeout(() => resolve(performance.now() - timeStamp))
      requestAnimationFrame(look)
    }
    window.addEventListener('click', watch, { once: true, capture: true })
  })
}

async function tap(control, watched, thenWaitMs) {
  await control.evaluate(timeTap, watched)
  await control.click()
  const ms = await control.page().evaluate(() => window.tapTime)
  await control.page().waitForTimeout(thenWaitMs)
  return ms
}

export async function measureTaps(site, { home, members, card, door }) {
  const browser = await launchBrowser()
  async function on({ path, cookie }, work) {
    const page = await slowPhoneFor(browser, { url: site.url, cookie })
    await page.goto(site.url + path)
    await page.waitForTimeout(READS_MS)
    await work(page)
    await page.context().close()
  }
  const processorMs = { showing: 0, fetchingAhead: 0 }
  const ms = { tabs: [], answer: [], tick: [], mark: [] }
  await on({ path: home, cookie: members[0] }, async (page) => {
    const tab = (name) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name })
    const tour = [...TOUR.map(tab), page.getByRole('link', { name: 'Next time' }), tab('Home')]
    for (let turn = 0; turn < TOURS; turn++)
      for (const link of tour) {
        const start = site.processorSeconds()
        ms.tabs.push(await tap(link, 'heading', BEFORE_FETCHING_MS))
        const shown = site.processorSeconds()
        await page.waitForTimeout(READS_MS - BEFORE_FETCHING_MS)
        processorMs.showing += (1000 * (shown - start)) / (TOURS * tour.length)
        processorMs.fetchingAhead += (1000 * (site.processorSeconds() - shown)) / (TOURS * tour.length)
      }
  })
  for (const cookie of members)
    await on({ path: home, cookie }, async (page) =>
      ms.answer.push(await tap(page.getByRole('button', { name: 'I’m coming' }), 'words', BETWEEN_TICKS_MS)),
    )
  await on(door, async (page) => {
    for (let guest = 0; guest < GUESTS / 2; guest++)
      ms.tick.push(
        await tap(page.getByRole('checkbox', { name: 'Here' }).nth(guest), 'state', BETWEEN_TICKS_MS),
      )
  })
  await on(card, async (page) => {
    for (let round = 0; round < ROUNDS; round++)
      ms.mark.push(await tap(page.getByText('W', { exact: true }).nth(round), 'state', BETWEEN_TICKS_MS))
  })
  await browser.close()
  return {
    tabTrips: median(ms.tabs) / SLOW_NETWORK.latency,
    feedbackMs: percentile([...ms.answer, ...ms.tick, ...ms.mark], 0.95),
    details: { ...ms, processorMs },
  }
}
