// Notes what this release says of the saved site, for later releases to be compared with.
import { expect } from '@playwright/test'
import { readArchived, readCsv, readEvents, readSheets } from './exports'
import { isWorthKeeping } from './facts'
import { readFigures, readWinners } from './pages'
import { phoneWith, request } from './site'
import { comeBack, readCards } from './waiting'

export async function collectPages(browser, site, { home, seasonId, closed, names }, { cookies, links }) {
  const { page } = await phoneWith(browser, site, { cookie: cookies.account })
  const figures = {}
  const winners = {}
  for (const path of [
    `${home}/standings`,
    `${home}/standings?season=${seasonId}`,
    links.standings,
    ...closed,
  ]) {
    await page.goto(path)
    figures[path] = await readFigures(page, names)
    if (!closed.includes(path)) {
      expect(figures[path], path).not.toEqual([])
      continue
    }
    const prizes = await page
      .getByRole('region', { name: 'The winners' })
      .getByRole('listitem')
      .evaluateAll((items) => items.map((item) => item.ariaLabel))
    winners[path] = await readWinners(page, prizes, names)
    expect([...figures[path], ...prizes], path).not.toEqual([])
  }
  return { figures, winners }
}

export async function collectExports(site, { home, groupId }, { cookies: { account }, links }) {
  const html = await (await request(site, `${home}/export`, account)).text()
  const csv = {}
  for (const file of new Set(html.match(/(?<=\/export\/)[\w-]+\.csv/g)))
    csv[file] = await readCsv(site, account, groupId, file)
  return {
    csv,
    events: await readEvents(site, links.calendar),
    sheets: await readSheets(site, account, groupId),
    archived: (await readArchived(site, account, groupId)).filter(isWorthKeeping),
  }
}

/** The cards after each phone has come back. This changes the site, so it is done once the data has been saved. */
export async function collectCardsAfter(browser, site, seeded, { cookies, waiting }) {
  const onlooker = await phoneWith(browser, site, { cookie: cookies.account })
  const cards = [await readCards(onlooker, seeded)]
  for (const work of waiting) {
    const phone = await phoneWith(browser, site, { cookie: cookies[work.holder], storage: work.storage })
    await comeBack(phone, work)
    if (!work.draft) await expect(phone.text(/^\s*Saved$/)).toBeVisible()
    await expect.poll(() => readCards(onlooker, seeded), { message: work.what }).not.toEqual(cards.at(-1))
    cards.push(await readCards(onlooker, seeded))
  }
  return cards.slice(1)
}
