import sharp from 'sharp'
import { coverPicture } from '@/lib/features/covers/drawings'
import { jpegOf } from '@/testing/photo'
import { expect, test } from './support/fixtures'
import { inDays } from './support/visitor'

const controlsIn = ({ page }) =>
  page
    .getByRole('main')
    .locator('a[href], button, input, select, textarea, summary')
    .filter({ visible: true })

const coverIn = async (part) => decodeURIComponent(await part.locator('.cover').first().getAttribute('style'))

test.describe('the demo', () => {
  test.use({ siteOptions: { command: 'demo' } })

  test('has few things to choose from, a podium and an album', async ({ newPhone }) => {
    const visitor = await newPhone()
    const count = async () => {
      await visitor.page.waitForLoadState('load')
      return controlsIn(visitor).count()
    }
    for (const role of ['hostess', 'member', 'organizer']) {
      await visitor.enterDemoAs(role)
      const home = visitor.page.url()
      expect(await count(), `the ${role}’s home page`).toBeLessThanOrEqual(8)
      for (const night of ['Tonight', 'Next time']) {
        await visitor.page.goto(home)
        await visitor.follow(visitor.link(night))
        await expect(visitor.section('Who’s coming').getByRole('list')).toHaveCount(3)
        expect(await count(), `${night}, for the ${role}`).toBeLessThanOrEqual(12)
      }
      await visitor.goTo('More')
      await visitor.sees('More')
      expect(await count(), `the ${role}’s More`).toBeLessThanOrEqual(8)
    }

    await visitor.goTo('Standings')
    await visitor.follow(visitor.page.getByRole('navigation', { name: 'Seasons' }).getByRole('link').last())
    const champion = await visitor.page.getByRole('rowheader').first().getByRole('link').innerText()
    await expect(
      visitor.page.getByRole('list', { name: 'The podium' }).getByRole('listitem').first(),
    ).toContainText(champion.split(' ')[0])
    await visitor.link('The year in review').click()
    await expect(visitor.section('Our album').getByRole('img')).toHaveCount(3)
    await expect(visitor.section('A picture for the chat').getByRole('img')).toHaveAccessibleName(
      new RegExp(`Champion.*${champion}`),
    )
  })
})

test('a theme brings its cover to the invitation, its preview, the home page and the big screen', async ({
  organizer: ann,
  newPhone,
}) => {
  const night = await ann.addNight({ hostess: 'Ann' })
  await ann.link('Date, place and theme').click()
  await ann.fill({ Theme: 'Taco night' })
  await ann.button('Save').click()
  await ann.sees('Taco night')
  expect(await coverIn(ann.page)).toContain(coverPicture('fiesta').ground)

  await ann.link('Date, place and theme').click()
  await ann.text('Choose the cover').click()
  await ann.field('Shamrocks').check()
  await ann.button('Save').click()
  await ann.sees('Taco night')
  const { ground } = coverPicture('shamrocks')
  for (const url of [ann.home, night.replace('/groups/', '/screen/').replace('/nights', '')]) {
    await ann.page.goto(url)
    await expect(ann.page.getByRole('heading', { name: 'Taco night' })).toBeVisible()
    expect(await coverIn(ann.page)).toContain(ground)
  }

  await ann.page.goto(`${night}/tell`)
  const stranger = await newPhone()
  await stranger.page.goto(await ann.textedLink('Text this message'))
  await stranger.sees('Taco night')
  expect(await coverIn(stranger.page)).toContain(ground)
  const preview = await stranger.page.goto(
    await stranger.page.locator('[property="og:image"]').getAttribute('content'),
  )
  const corner = await sharp(await preview.body())
    .extract({ left: 2, top: 2, width: 1, height: 1 })
    .removeAlpha()
    .raw()
    .toBuffer()
  expect(`#${corner.toString('hex')}`).toBe(ground)
})

test('closing reveals the winners, who become a picture, and the night keeps one photo', async ({
  organizer: ann,
  newPhone,
}) => {
  const night = await ann.recordNight(inDays(0), {
    Ann: { Wins: 12 },
    Bea: { Wins: 10 },
    Cat: { Wins: 8 },
    Dot: { Wins: 6 },
  })
  await expect(ann.section('And the winners are…')).toContainText('And a cheer for')

  await test.step('the picture is saved, or shared as a file', async () => {
    await ann.link('Share the recap').click()
    const [saved] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.link('Save the picture').click(),
    ])
    expect(await sharp(await saved.path()).metadata()).toMatchObject({ format: 'png', width: 1080 })
    await ann.page.addInitScript(() => {
      navigator.canShare = () => true
      navigator.share = async ({ files }) => (window.shared = files.map(({ type }) => type))
    })
    await ann.page.reload()
    await ann.button('Share the picture').click()
    expect(await ann.page.evaluate(() => window.shared)).toEqual(['image/png'])
  })

  await test.step('a photo is shrunk before it is sent, and only the group sees it', async () => {
    const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
    await bea.page.goto(night)
    const choose = (buffer) =>
      bea.field('Add a photo').setInputFiles({ name: 'us.jpg', mimeType: 'image/jpeg', buffer })
    await choose(Buffer.from('not a photo'))
    await expect(bea.text('That couldn’t be read as a photo.')).toBeVisible()
    // Over the server's limit of pixels, and on its side.
    await choose(
      await sharp(await jpegOf(6400, 4800))
        .withMetadata({ orientation: 6 })
        .toBuffer(),
    )
    const photo = bea.section('The photo').getByRole('img')
    await expect(photo).toHaveAttribute('height', '1200')
    await photo.scrollIntoViewIfNeeded()
    await expect(photo).toHaveJSProperty('naturalWidth', 900)
    const address = await photo.evaluate(({ src }) => src)
    const stranger = await newPhone()
    await stranger.page.goto(address)
    await expect(stranger.page).toHaveURL(/sign-in/)

    await ann.page.goto(night)
    await ann.button('Remove the photo').click()
    await ann.agrees('Remove this photo?')
    await expect(ann.text('Add a photo')).toBeVisible()
  })
})
