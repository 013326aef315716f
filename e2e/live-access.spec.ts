import { expect, test } from './support/fixtures'

const TELEVISION = { viewport: { width: 1280, height: 720 }, isMobile: false }

test('when the code is replaced, a screen that came by it leaves and the hostess’s shows the new one', async ({
  organizer: ann,
  newPhone,
}) => {
  await ann.addNight({ hostess: 'Ann' })
  await ann.link('The QR code').click()
  const code = await ann.textedLink('Text tonight’s link')
  const [television, asleep] = [await newPhone(TELEVISION), await newPhone(TELEVISION)]
  const codeOn = (page) => page.getByRole('img', { name: 'The QR code to join the game' })
  await asleep.page.route('**/live', (route) => route.abort())
  for (const visitor of [television, asleep]) {
    await visitor.page.goto(code)
    await visitor.button('This is the big screen').click()
    await expect(codeOn(visitor.page)).toBeVisible()
  }
  const hers = await newPhone({ ...TELEVISION, storageState: await ann.page.context().storageState() })
  await Promise.all([hers.page.waitForResponse('**/live'), hers.page.goto(television.page.url())])
  const oldCode = await codeOn(hers.page).innerHTML()

  await ann.button('Replace the code').click()
  await ann.button('Yes, replace it').click()
  await expect(television.page).toHaveURL(/sign-in/)
  await television.sees('This screen needs the new code')
  await expect(codeOn(television.page)).toHaveCount(0)
  await expect.poll(() => codeOn(hers.page).innerHTML()).not.toBe(oldCode)

  await asleep.page.unroute('**/live')
  await expect(asleep.page).toHaveURL(/sign-in/)
})

test('after a restore in the middle of a round, a table’s phone shows what the site has', async ({
  site,
  organizer: ann,
}) => {
  await ann.addNight({ hostess: 'Ann' })
  await ann.goTo('Home', 'Run the game on phones')
  await ann.button('Draw the seats').click()
  await ann.link('Score every table here').click()
  async function bunco(name) {
    await ann.button('Bunco!').click()
    await Promise.all([ann.page.waitForResponse('**/api/**/play'), ann.button(name).click()])
    await expect(ann.button(`Undo Bunco by ${name}`)).toBeVisible()
  }
  await bunco('Bea')
  const backup = await site.backUp()
  await bunco('Cat')
  await site.restore(backup)
  await expect(ann.button('Undo Bunco by Cat')).toBeHidden()
  await bunco('Dot')
  await expect(ann.page.getByRole('button', { name: /^Undo Bunco/ })).toHaveCount(2)
})
