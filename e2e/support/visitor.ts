import { expect } from '@playwright/test'
import { todayIn } from '@/lib/base/text/dates'
import { addDays, instantOf } from '@/lib/bunco/dates'

export const ANN = { name: 'Ann', email: 'ann@example.com', password: 'three dice' }

/** One person on one device, and the things she does. */
export class Visitor {
  constructor(page) {
    this.page = page
  }

  button = (name, within = this.page) => within.getByRole('button', { name, exact: true })
  link = (name) => this.page.getByRole('link', { name }).first()
  field = (label, within = this.page) => within.getByLabel(label, { exact: true })
  text = (text) => this.page.getByText(text).filter({ visible: true })
  section = (name) => this.page.getByRole('region', { name })
  item = (name) => this.page.getByRole('listitem', { name, exact: true })

  async sees(title) {
    await expect(this.page.getByRole('heading', { level: 1 })).toContainText(title)
  }

  /** Says yes on the page that asks first, and waits until that has been carried out. */
  async agrees(question) {
    await this.sees(question)
    const yes = this.page.getByRole('button', { name: /^Yes, / })
    await yes.click()
    await expect(this.page.getByText('Just checking')).toBeHidden()
  }

  async goTo(tab, ...links) {
    const inTabs = this.page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: tab })
    for (const link of [inTabs, ...links.map(this.link)]) await this.follow(link)
  }

  async follow(link) {
    const href = await link.getAttribute('href')
    await link.click()
    await this.page.waitForURL((url) => url.href.endsWith(href))
    await expect(this.page.locator('main[aria-busy]')).toHaveCount(0)
  }

  async fill(fields, within?) {
    for (const [label, value] of Object.entries(fields)) await this.field(label, within).fill(value)
  }

  async makeAccount(link, { name, email, password } = ANN) {
    await this.page.goto(link)
    await this.fill({ 'Your name': name, 'Choose a password': password })
    await this.field('E-mail').first().fill(email)
    await this.button('Make my account').click()
  }

  async signIn({ email, password } = ANN) {
    await this.page.goto('/sign-in')
    await this.fill({ 'E-mail': email, Password: password })
    await this.button('Sign in').click()
  }

  /** By one of the folded forms under signing in. */
  async askForMail(summary, email) {
    await this.page.goto('/sign-in')
    await this.text(summary).click()
    const open = this.page.locator('details[open]')
    await this.fill({ 'Your e-mail': email }, open)
    await this.button('Mail me a link', open).click()
    await expect(open.locator('[aria-live]').first()).toContainText('on its way')
  }

  /** `sayHowWePlay` fills in that step of moving in. The others are left for later. */
  async makeGroup(players, name = 'Thursday Bunco', sayHowWePlay?) {
    await this.fill({ 'Group name': name, 'Your players': players.join('\n') })
    await this.field('Time zone').selectOption('America/Chicago')
    await this.button('Start our group').click()
    if (sayHowWePlay) {
      await this.link('This can wait').click()
      await this.sees('How you play')
      await sayHowWePlay()
      await this.button('Save, and go on').click()
      await this.sees(/What’s in the kitty|Tell the group/)
    }
    await this.link(/^(Do the rest later|Done)$/).click()
    await this.sees('Hello')
    this.home = this.page.url()
  }

  async startGroup(players, name?) {
    await this.makeGroup(players, name)
    await this.takePublishedPrizes()
  }

  /** Cow-A-Bunco's are the same however many play, so that a test can name the amounts. */
  async takePublishedPrizes() {
    await this.page.goto(`${this.home}/rules`)
    await this.text('Start again from a preset').click()
    await this.button('Use this preset').click()
    await this.agrees('Start again from Cow-A-Bunco?')
    await this.page.goto(this.home)
  }

  /** With no date, it is today in the group's zone. */
  async addNight({ hostess, date, kind }) {
    await this.goTo('Nights', 'Add a night')
    if (date) await this.fill({ Date: date })
    await this.field('Hostess').selectOption(hostess)
    if (kind) {
      await this.text('Place, theme and more').click()
      await this.field('Kind of night').selectOption(kind)
    }
    await this.button('Add the night').click()
    await expect(this.text(`Hosted by ${hostess}`)).toBeVisible()
    return this.page.url()
  }

  /** The link in a ready-written text. */
  async textedLink(label) {
    return decodeURIComponent(await this.link(label).getAttribute('href')).match(/http\S+/)[0]
  }

  /** The ready-written message on this page. */
  async readyText() {
    return decodeURIComponent(await this.link('Text this message').getAttribute('href'))
  }

  async linkFor(name) {
    await this.goTo('Players', 'Send links')
    return this.textedLink(`Text ${name} her link`)
  }

  async comeIn(link) {
    await this.page.goto(link)
    await this.button('Come on in').click()
    await this.page.waitForURL(/groups/)
    return this
  }

  async enterDemoAs(role) {
    await this.page.goto('/demo')
    await this.page.getByRole('button', { name: `, ${role}` }).click()
    await this.sees('Hello')
    return this
  }

  async typeCards(cards) {
    for (const [name, figures] of Object.entries(cards)) {
      for (const [label, value] of Object.entries(figures))
        await this.field(`${label} for ${name}`).fill(`${value}`)
    }
  }

  /** From adding the night to closing it. */
  async recordNight(date, cards) {
    const night = await this.addNight({ hostess: Object.keys(cards)[0], date })
    await this.link('Enter the cards').click()
    await this.typeCards(cards)
    await this.saveCards()
    await this.page.getByRole('button', { name: /^Close the night/ }).click()
    await expect(this.link('See the standings')).toBeVisible()
    return night
  }

  async saveCards() {
    await this.button('Save and see the prizes').click()
    await this.sees('Prizes')
  }

  mark = (round, result) =>
    this.page.getByRole('button', { name: new RegExp(`^Round ${round}, .*: ${result}$`) })

  standing = (name) =>
    this.page.getByRole('rowgroup').filter({ has: this.page.getByRole('rowheader', { name }) })
}

export const inDays = (days) => addDays(todayIn('America/Chicago'), days)

export const momentOf = (days, time) => new Date(instantOf({ date: inDays(days), time }, 'America/Chicago'))
