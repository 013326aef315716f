import { headTable } from '@/testing/site'
import { expect, test } from './support/fixtures'
import { ANN } from './support/visitor'

test('the organizer adds, corrects and retires players', async ({ organizer: ann, newPhone }) => {
  await ann.goTo('Players', 'Add players')
  await ann.fill({ 'Who?': '<b>Sue</b>\nbea' })
  await ann.page.getByRole('radio', { name: 'Sub' }).check()
  await ann.button('Add them').click()
  await expect(ann.text('Bea is already on the list.')).toBeVisible()
  await ann.page.getByRole('radio', { name: 'Yes, the same' }).check()
  await ann.button('Add them').click()
  await expect(ann.section('Subs (1)')).toContainText('<b>Sue</b>')

  const link = await ann.linkFor('Dot')
  const dot = await (await newPhone()).comeIn(link)
  await dot.goTo('Players', 'Edit Dot')
  await dot.fill({ Phone: '312-555-0104', 'E-mail': 'dot@' })
  await dot.button('Save').click()
  await expect(dot.field('E-mail')).toHaveAccessibleDescription(/like ann@example.com/)
  await dot.fill({ 'E-mail': 'Dot@Example.com' })
  await dot.button('Save').click()
  await expect(dot.section('Members')).toContainText('312-555-0104dot@example.com')

  await ann.goTo('Players', 'Edit Dot')
  await ann.button('Retire Dot').click()
  await expect(ann.button('Bring Dot back')).toBeVisible()
  await dot.page.reload()
  await expect(dot.text('You don’t need a password')).toBeVisible()
  await dot.page.goto(link)
  await dot.sees('This link no longer works')
})

test('a link takes a button, asks before switching, and opens only what is hers', async ({
  organizer: ann,
  newPhone,
}) => {
  const night = await ann.addNight({ hostess: 'Bea' })
  const [catsLink, dotsLink] = [await ann.linkFor('Cat'), await ann.linkFor('Dot')]
  const phone = await newPhone()
  await phone.page.goto(catsLink)
  await phone.page.goto(night)
  await phone.sees('Who’s there?')
  await ann.page.reload()
  await expect(ann.text('1 of 4 are in')).toBeVisible()
  await ann.button('Copy Cat’s link').click()
  await expect(ann.text('Copied')).toBeVisible()

  await phone.comeIn(catsLink)
  for (const url of [`${ann.home}/links`, `${ann.home}/organizers`, `${night}/cards`, `${night}/edit`]) {
    expect((await phone.page.goto(url)).status(), url).toBe(404)
  }
  await phone.page.goto(dotsLink)
  await phone.button('Switch to Dot').click()
  await phone.sees('Hello, Dot')

  await ann.page.reload()
  await ann.link('Phones of Dot').click()
  await expect(ann.page.getByRole('img', { name: 'QR code of Dot’s link' })).toBeVisible()
  await ann.button('Replace her link').click()
  await expect(ann.text('The old link stops working')).toBeVisible()
  await ann.agrees('Replace')
  await phone.page.reload()
  await phone.sees('Who’s there?')

  for (const path of ['/demo', '/sign-up']) expect((await phone.page.goto(path)).status(), path).toBe(404)
})

test('a second organizer joins by invitation, and a lost password is reset', async ({
  site,
  organizer: ann,
  newPhone,
}) => {
  await ann.goTo('More', 'Group settings', 'Organizers')
  await ann.fill({ 'Her name': 'Beatrice' })
  await ann.button('Make her invitation').dblclick()
  await expect(ann.text(/^Invited$/)).toHaveCount(1)
  const bea = await newPhone()
  await bea.makeAccount(await ann.textedLink('Text Beatrice her invitation'), {
    ...ANN,
    name: 'Beatrice',
    email: 'bea@example.com',
  })
  await bea.link('Say which player you are').click()
  await bea.field('Which player are you?').selectOption('Bea')
  await bea.button('This is me').click()
  await expect(bea.section('You play as Bea')).toBeVisible()
  await expect(bea.text('Saved.')).toBeVisible()
  await bea.goTo('Home')
  await bea.sees(/Hello, Bea$/)

  const reset = (email) => headTable(['reset-password', email], site.environment).finished
  expect(await reset(ANN.email)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already running'),
  })
  await site.stop()
  expect(await reset('nobody@example.com')).toMatchObject({
    code: 1,
    stderr: 'No account has the e-mail nobody@example.com.\n',
  })
  const [, password] = (await reset('ANN@example.com')).stdout.match(/is: (\S+)/)
  await site.start()

  await ann.page.reload()
  await ann.sees('Who’s there?')
  await ann.signIn()
  await expect(ann.field('Password')).toHaveAccessibleDescription(
    'That e-mail and password don’t go together.',
  )
  await ann.signIn({ email: 'Ann@Example.com', password })
  await ann.sees('Hello, Ann')
})

test.describe('with open sign-up', () => {
  test.use({ siteOptions: { settings: { OPEN_SIGNUP: 'true' } } })

  test('anyone starts her own group, even before scripts have loaded, and sees no other', async ({
    organizer: ann,
    newPhone,
  }) => {
    const pat = await newPhone({ javaScriptEnabled: false })
    await pat.makeAccount('/sign-up', { name: 'Pat', email: 'pat@example.com', password: 'short' })
    await expect(pat.field('Choose a password')).toHaveAccessibleDescription('Use at least 8 characters.')
    await expect(pat.field('Your name')).toHaveValue('Pat')
    await pat.fill({ 'Choose a password': 'long enough' })
    await pat.button('Make my account').click()
    await pat.startGroup(['Pat', 'Quinn'], 'Pat’s Bunco')
    await pat.page.goto(ann.home)
    await pat.sees('Who’s there?')

    await pat.comeIn(await ann.linkFor('Dot'))
    await pat.page.goto('/')
    await expect(pat.page.getByRole('listitem')).toHaveText(['Pat’s Bunco', 'Thursday Bunco'])
  })
})
