import { db } from '@/lib/base/db/client'
import { createCollection } from '@/lib/features/collections/mutations'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { createSeasonNights } from '@/lib/features/schedule/plan'
import { groupPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'

async function seed() {
  const group = await makeGroup()
  const cookies = { Olive: await cookieFor(group.grants.Olive), Ann: await cookieFor(group.grants.Ann) }
  const [night, fundraiser] = [
    await group.addNight(group.inDays(3)),
    await group.addNight(group.inDays(5), { kind: 'fundraiser' }),
  ]
  const played = await group.addNight(group.inDays(-3))
  await played.enter({ Ann: { wins: 12 }, Bea: { wins: 12 }, Cat: { wins: 6 }, Dot: { wins: 6 } })
  await played.close()
  await played.settle('buy-ins')
  await writeFundraiser(await fundraiser.access('run-night'), {
    name: 'The food bank',
    about: '',
    amount: 2000,
    places: 40,
    collectorId: group.ids.Ann,
  })
  const season = await db().season.findFirst({ where: { groupId: group.id } })
  await createSeasonNights(await group.manage(), {
    from: '2027-02-01',
    to: '2027-06-30',
    on: { weekday: 4, nth: 2 },
    time: '19:00',
    skipMonths: [],
  })
  return {
    groupId: group.id,
    ids: group.ids,
    cookies,
    nightId: night.id,
    fundraiserId: fundraiser.id,
    seasonId: season.id,
    collectionId: await createCollection(await group.manage(), {
      kind: 'gift',
      name: 'Roses',
      amount: 300,
      collectorId: group.ids.Ann,
      forPlayerId: null,
    }),
  }
}

test.use({ siteOptions: { seed } })

/** A phone with this page open, on which fields are set and read by their names. */
async function open({ site, newPhone }, { path, as = 'Olive' }, options?) {
  const visitor = await newPhone(options)
  const { page } = visitor
  const [name, value] = site.seeded.cookies[as].split('=')
  await page.context().addCookies([{ name, value, url: site.origin }])
  const address = path(site.seeded)
  await page.goto(address.startsWith('/') ? address : groupPath(site.seeded.groupId, address))
  const named = (name) => page.locator(`form:has([name=shownValues]) [name="${name}"]`).first()
  const url = page.url()
  return Object.assign(visitor, {
    named,
    async save(fields) {
      for (const [name, value] of Object.entries(fields)) {
        const control = named(name)
        await page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)))
        const type = await control.evaluate(({ type }) => type)
        if (type === 'checkbox') await control.setChecked(value)
        else if (type === 'radio') await page.locator(`[name="${name}"][value="${value}"]`).check()
        else if (type === 'select-one') await control.selectOption(value)
        else await control.fill(value)
      }
      const form = page
        .locator('form:has([name=shownValues])', { has: page.locator(`[name="${Object.keys(fields)[0]}"]`) })
        .first()
      const answered = page.waitForResponse((response) => response.request().method() === 'POST')
      await form.getByRole('button', { name: /^(Save|Move the)/ }).click()
      await answered
      await expect(page.locator('[aria-disabled=true]')).toHaveCount(0)
    },
    /** What a page that is opened afresh shows. */
    async stored() {
      const response = await page.context().newPage()
      await response.goto(url)
      const forms = await response
        .locator('form:has([name=shownValues])')
        .evaluateAll((forms) => forms.map((form) => Object.fromEntries(new FormData(form))))
      await response.close()
      return Object.assign({}, ...forms.toReversed())
    },
  })
}

const asSent = (fields) =>
  Object.entries(fields).map(([name, value]) => [
    name,
    value === true ? 'on' : value === false ? undefined : value,
  ])

async function expectStored(phone, fields) {
  const stored = await phone.stored()
  expect(Object.keys(fields).map((name) => [name, stored[name]])).toEqual(asSent(fields))
}

const RULES = { path: () => 'rules/play' }
const PRIZES = { path: () => 'rules/prizes' }

const FORMS = {
  player: {
    path: ({ ids }) => `players/${ids.Cat}/edit`,
    theirs: { address: '2 Oak' },
    hers: { birthday: 'March 12' },
  },
  'own details': {
    path: () => 'players/me',
    as: 'Ann',
    theirs: { address: '1 Elm' },
    hers: { email: 'ann@example.com' },
  },
  group: { path: () => 'settings', theirs: { silenceIsYes: 'false' }, hers: { timeZone: 'America/Denver' } },
  night: {
    path: ({ nightId }) => `nights/${nightId}/edit`,
    theirs: { time: '18:30', notes: 'Bring a coat' },
    hers: { theme: 'Tacos' },
  },
  season: { path: () => 'seasons', theirs: { minNights: '2' }, hers: { subCards: 'member' } },
  'season prizes': {
    path: ({ seasonId }) => `seasons/${seasonId}`,
    theirs: { 'amounts.champion': '$20' },
    hers: { ties: 'roll-off' },
  },
  plan: {
    path: () => 'nights/replan',
    theirs: { lastMonth: '8' },
    hers: { time: '18:00', 'months.3': false },
    asks: 'Change the plan?',
  },
  'who hosts when': {
    path: () => 'hosting',
    theirs: ({ nightId }) => ({ [`nights.${nightId}.date`]: '2026-12-14' }),
    hers: ({ fundraiserId }) => ({ [`nights.${fundraiserId}.date`]: '2026-12-16' }),
  },
  'pay names': {
    path: () => 'paying',
    as: 'Ann',
    theirs: { venmo: 'ann-park' },
    hers: { paypal: 'annpark' },
  },
  fundraiser: {
    path: ({ fundraiserId }) => `nights/${fundraiserId}/fundraiser`,
    theirs: { places: '60' },
    hers: { about: 'Soup' },
  },
  collection: {
    path: ({ collectionId }) => `collections/${collectionId}`,
    theirs: { name: 'Tulips' },
    hers: ({ ids }) => ({ collectorId: ids.Bea }),
  },
  account: { path: () => '/account', theirs: { email: 'olive@example.com' }, hers: { name: 'Olive Day' } },
  rules: { ...RULES, theirs: { rounds: '12', wipeOut: true }, hers: { travelerName: 'Moo' } },
  prizes: { ...PRIZES, theirs: { buyIn: '$12', subsWin: false }, hers: { 'prizes.most-wins.name': 'Queen' } },
  reminders: { path: () => 'mail', theirs: { subs: 'in-order' }, hers: { 'days.invite': '21' } },
  'public names': {
    path: () => 'public',
    theirs: ({ ids }) => ({ [`names.${ids.Ann}`]: 'Annie' }),
    hers: ({ ids }) => ({ [`names.${ids.Bea}`]: 'Queen Bea' }),
  },
  'hosting wishes': {
    path: ({ ids }) => `hosting/${ids.Ann}`,
    theirs: { 'months.3': 'blocked' },
    hers: { 'months.4': 'wished', excused: true },
  },
}

for (const javaScriptEnabled of [true, false]) {
  const scripts = javaScriptEnabled ? 'with scripts' : 'before scripts load'

  test(`every form that was left open keeps what someone else saved, ${scripts}`, async ({
    site,
    newPhone,
  }) => {
    test.slow()
    for (const [name, form] of Object.entries(FORMS))
      await test.step(name, async () => {
        const [theirs, hers] = [form.theirs, form.hers].map((fields) =>
          typeof fields === 'function' ? fields(site.seeded) : fields,
        )
        const her = await open({ site, newPhone }, form, { javaScriptEnabled })
        const other = await open({ site, newPhone }, form)
        await other.save(theirs)
        await her.save(hers)
        if (form.asks) await her.agrees(form.asks)
        await expectStored(other, { ...theirs, ...hers })
        await Promise.all([her.page.close(), other.page.close()])
      })
  })

  test(`she is told of a change to the same field, and loses nothing, ${scripts}`, async ({
    site,
    newPhone,
  }) => {
    const her = await open({ site, newPhone }, RULES, { javaScriptEnabled })
    const other = await open({ site, newPhone }, RULES)
    await other.save({ rounds: '12', wipeOut: true })
    await her.save({ rounds: '6', travelerName: 'Moo' })
    await expect(her.named('rounds')).toHaveAccessibleDescription(/Someone else changed this to “12”/)
    await expect(her.named('travelerName')).toHaveValue('Moo')
    await expectStored(other, { rounds: '12' })
    await her.save({ rounds: '6' })
    await expectStored(other, { rounds: '6', travelerName: 'Moo', wipeOut: true })
  })
}

test('a prize that one adds and a prize that the other removes are both done', async ({ site, newPhone }) => {
  const [her, other] = [await open({ site, newPhone }, PRIZES), await open({ site, newPhone }, PRIZES)]
  const names = async () =>
    Object.entries(await other.stored()).flatMap(([name, value]) => (name.endsWith('.name') ? value : []))
  const [, ...rest] = await names()
  await other.page.getByRole('button', { name: 'Remove' }).first().click()
  await other.save({ buyIn: '$12' })
  await her.page.getByRole('button', { name: 'Add a prize' }).click()
  await her.page.getByLabel('Name', { exact: true }).last().fill('Best hat')
  await her.page.getByLabel('Amount').last().fill('1')
  await her.save({ subsWin: false })
  expect(await names()).toEqual([...rest, 'Best hat'])
})

test('a form that stays open after saving shows what was kept, and saves again', async ({
  site,
  newPhone,
}) => {
  const [her, other] = [
    await open({ site, newPhone }, FORMS.reminders),
    await open({ site, newPhone }, FORMS.reminders),
  ]
  await other.save({ subs: 'in-order' })
  await her.save({ 'days.invite': '21' })
  await expect(her.page.getByRole('radio', { name: 'In order' })).toBeChecked()
  await her.save({ 'days.invite': '30' })
  await expectStored(other, { subs: 'in-order', 'days.invite': '30' })
})

test('what is saved while she reads a question is kept, or is put to her as another', async ({
  site,
  newPhone,
}) => {
  const [her, other] = [
    await open({ site, newPhone }, FORMS.group),
    await open({ site, newPhone }, FORMS.group),
  ]
  await her.save({ currency: 'CAD', name: 'Her name' })
  await her.sees('Change from USD to CAD?')
  await other.save({ name: 'Their name', silenceIsYes: 'false' })
  await her.page.getByRole('button', { name: 'Yes, change it' }).click()
  await her.sees('Save yours over someone else’s change?')
  await expectStored(other, { currency: 'USD', name: 'Their name' })
  await her.agrees('Save yours over')
  await expectStored(other, { currency: 'CAD', name: 'Her name', silenceIsYes: 'false' })
})

test('an address that was typed for one hostess is not saved for the next', async ({ site, newPhone }) => {
  const [her, other] = [
    await open({ site, newPhone }, FORMS.night),
    await open({ site, newPhone }, FORMS.night),
  ]
  await other.save({ hostessId: site.seeded.ids.Bea })
  await her.save({ address: '1 Elm' })
  await expect(her.named('hostessId')).toHaveAccessibleDescription(/Someone else changed this to “Bea”/)
  await expectStored(other, { hostessId: site.seeded.ids.Bea, address: '' })
})
