// Gets cookies, links and unsent work as people do, so that each is what this release really hands out.
import { expect } from '@playwright/test'
import { PASSWORD } from './seed'
import { cookieOf, phoneWith, request } from './site'

const linkPattern = (kind) => new RegExp(`/${kind}/\\w{26,}(-\\w+)*`)

/** `given` are the links that the seed made. */
export async function collectWaysIn(browser, site, seeded, given) {
  const { home, ids, tonight, nextWeek } = seeded
  async function cookieAfter(steps) {
    const phone = await phoneWith(browser, site)
    await steps(phone)
    return cookieOf(phone).finally(() => phone.page.context().close())
  }
  const press = (link, button, choice?) =>
    cookieAfter(async (phone) => {
      await phone.page.goto(link)
      if (choice) await phone.field(choice).check()
      await phone.button(button).click()
    })
  async function linkOn(path, kind, cookie) {
    const html = await (await request(site, path, cookie)).text()
    const [link] = html.replaceAll('%2F', '/').match(linkPattern(kind)) ?? []
    if (!link) throw new Error(`${path} has no /${kind}/ link.`)
    return link
  }
  async function mailed(kind) {
    const find = () =>
      site.smtp.inbox
        .map(({ text }) => text)
        .join()
        .match(linkPattern(kind))?.[0]
    await expect.poll(find, { timeout: 15_000 }).toBeDefined()
    return find()
  }

  const account = await cookieAfter((phone) => phone.signIn({ email: seeded.organizer, password: PASSWORD }))
  const joinLink = (name) => linkOn(`${home}/links/${ids[name]}`, 'join', account)
  const subLink = (name) => linkOn(`${nextWeek}/sub?for=${ids[name]}`, 'sub', account)
  const room = await linkOn(`${tonight}/room`, 'room', account)
  const cookies = {
    account,
    link: await cookieAfter(async (phone) => phone.comeIn(await joinLink('Bea'))),
    request: await press(await subLink('Dot'), 'Yes, I’ll play', 'Zoe'),
    room: await press(room, 'Dot'),
    television: await press(room, 'This is the big screen'),
    device: await press(given.hello, 'Ann'),
  }
  await (await phoneWith(browser, site)).askForMail('Forgot your password?', seeded.forgetful)
  const links = {
    ...given,
    join: await joinLink('Cat'),
    welcome: await linkOn(`${home}/organizers`, 'welcome', account),
    reset: await mailed('reset'),
    room,
    sub: await subLink('Cat'),
    stopMail: await mailed('stop-mail'),
    calendar: await linkOn(`${home}/reminders`, 'calendar', cookies.link),
    standings: await linkOn(`${home}/public`, 'standings', account),
  }
  return { cookies, links }
}

/** The cookie by which an invitation remembers the name that was picked on it. */
export async function collectPickedName(browser, site, invite) {
  const phone = await phoneWith(browser, site)
  await phone.page.goto(invite)
  await phone.link('=1+1').click()
  await phone.button('I’m coming').click()
  await expect(phone.text('The address will show here')).toBeVisible()
  const cookies = await phone.page.context().cookies()
  await phone.page.context().close()
  return cookies.map(({ name, value }) => ({ name, value })).find(({ name }) => name === 'head-table')
}

const WORK = [
  {
    what: 'a table’s taps',
    holder: 'room',
    page: 'play',
    async make(phone) {
      await phone.button('Bunco!').click()
      await phone.page
        .getByRole('group', { name: 'Who rolled it?' })
        .getByRole('button', { name: 'Dot' })
        .click()
      await phone.page.getByRole('button', { name: /^(?!Undo).*Dot.* won$/ }).click()
    },
  },
  {
    what: 'the marks on her own card',
    holder: 'link',
    page: 'my-card',
    async make(phone) {
      for (const round of [3, 5, 6]) await phone.mark(round, 'won').click()
      await phone.mark(4, 'lost').click()
      await phone.button('One more Bunco').click()
    },
  },
  {
    what: 'a draft of her own totals',
    holder: 'room',
    page: 'my-card',
    draft: true,
    async make(phone) {
      await phone.text('Just type my totals').click()
      await phone.typeCards({ Dot: { Wins: 13, Buncos: 2 } })
    },
  },
  {
    what: 'a draft of everyone’s cards',
    holder: 'account',
    page: 'cards',
    draft: true,
    make: (phone) => phone.typeCards({ Ann: { Wins: 11, Buncos: 4 }, Cat: { Wins: 6 } }),
  },
]

/** Each is made with no connection, so it is on its phone and nowhere else. */
export async function collectWaiting(browser, site, { tonight }, cookies) {
  const waiting = []
  for (const { make, page, ...work } of WORK) {
    const phone = await phoneWith(browser, site, { cookie: cookies[work.holder] })
    const path = `${tonight}/${page}`
    await phone.page.goto(path)
    await expect(phone.page.locator('main fieldset[disabled]')).toHaveCount(0)
    await phone.page.context().setOffline(true)
    await make(phone)
    const storage = await phone.page.evaluate(() =>
      Object.entries(localStorage).map(([name, value]) => ({ name, value })),
    )
    await phone.page.context().close()
    waiting.push({ ...work, path, storage })
  }
  return waiting
}
