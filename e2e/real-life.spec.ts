import { db } from '@/lib/base/db/client'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { numberOf } from '@/testing/reaching'
import { expect, test } from './support/fixtures'
import { tapsFor } from './support/taps'
import { momentOf } from './support/visitor'

async function seed() {
  const group = await makeGroup()
  const last = await group.addNight(group.inDays(-30))
  await last.nameWinners(
    Object.fromEntries((await last.read()).prizePlan.prizes.map(({ id }) => [id, ['Bea']])),
  )
  const tonight = await group.addNight(group.today, { notes: 'The menu is at https://example.org/menu.' })
  await tonight.answer('Cat', true)
  await group.addNight(group.inDays(28), { hostessId: group.ids.Bea })
  await group.addNight(group.inDays(56), { hostessId: group.ids.Cat })
  return { group, olive: await cookieFor(group.grants.Olive) }
}

test.use({ siteOptions: { isNew: true, at: momentOf(0, '12:00'), seed } })

const comeIn = async ({ site, newPhone }, name) =>
  (await newPhone()).comeIn(`/join/${site.seeded.group.grants[name].links[0].token}`)

async function signIn({ site, newPhone }) {
  const olive = await newPhone()
  const [name, value] = site.seeded.olive.split('=')
  await olive.page.context().addCookies([{ name, value, url: site.origin }])
  await olive.page.goto(`/groups/${site.seeded.group.id}`)
  return olive
}

/** A browser with no messages app would stop at the link. */
async function text(sender) {
  await sender.page.waitForFunction(() => window.next?.router)
  await sender.page.evaluate(() =>
    addEventListener('click', (event) => event.target.closest('[href^="sms:"]') && event.preventDefault()),
  )
  const message = await sender.readyText()
  await Promise.all([
    sender.page.waitForResponse((response) => response.request().method() === 'POST'),
    sender.link('Text this message').click(),
  ])
  return message
}

/** The site's timer finds within moments that something is due. */
const reloadUntil = ({ page }, part) =>
  expect(async () => {
    await page.reload()
    await expect(part).toBeVisible({ timeout: 1000 })
  }).toPass({ timeout: 30_000 })

test('it snows, and the night is put off and then given a date', async ({ site, newPhone }) => {
  const ann = await comeIn({ site, newPhone }, 'Ann')
  await expect(ann.link('Just the winners')).toBeVisible()
  await expect(ann.link('Run the game on phones')).toBeHidden()
  await ann.link('Postpone').click()
  await ann.button('Postpone it, with no date yet').click()
  await ann.agrees('Postpone')
  expect(await ann.readyText()).toContain('is postponed. We’ll let you know the new date.')
  const cat = await comeIn({ site, newPhone }, 'Cat')
  await expect(cat.text('Postponed:')).toBeVisible()

  await site.restartAt(momentOf(2, '12:00'))
  await ann.goTo('Home', 'needs a new date')
  await ann.page.getByRole('button', { name: /^\w+day, \w+ \d+$/ }).click()
  await expect(ann.text(/Cat answered for .* will be asked again/)).toBeVisible()
  await ann.agrees('Move it to')
  expect(await ann.readyText()).toContain('can you come on the new date?')
  await cat.page.reload()
  await expect(cat.button('I’m coming')).toBeVisible()
  await cat.link('Next time').click()
  await expect(cat.link('example.org/menu')).toHaveAttribute('href', 'https://example.org/menu')
})

test('two hostesses have agreed to swap, and the organizer records it', async ({ site, newPhone }) => {
  const olive = await signIn({ site, newPhone })
  await olive.goTo('Home', 'Next time', 'Swap or hand over', 'Swap for another month')
  await olive.button('Already agreed with Cat').click()
  await olive.sees('Swapped')
  expect(await olive.readyText()).toMatch(/at Cat’s\. .* at Bea’s\./)
})

test.describe('before the night', () => {
  async function seed() {
    const members = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou'.split(' ')
    const group = await makeGroup({ members, subs: ['Mae', 'Nan', 'Opal', 'Pat', 'Yan', 'Zoe'] })
    for (const [name, id] of Object.entries(group.ids))
      await db().player.update({ where: { id }, data: { address: `1 ${name} St`, phone: numberOf(name) } })
    for (const [month, hostess] of members.entries())
      await group.addNight(group.inDays(4 + 30 * month), { hostessId: group.ids[hostess] })
    return { group, olive: await cookieFor(group.grants.Olive) }
  }
  test.use({ siteOptions: { isNew: true, at: momentOf(0, '12:00'), seed } })

  test('a month with snow and a sick hostess takes at most 22 taps, with no mail or texts', async ({
    site,
    newPhone,
  }) => {
    const [ann, bea] = [await comeIn({ site, newPhone }, 'Ann'), await comeIn({ site, newPhone }, 'Bea')]
    const home = ann.page.url()
    let question
    const anns = await tapsFor(ann, async () => {
      await reloadUntil(ann, ann.section('Invite everyone'))
      await text(ann)
      await ann.link('I can’t come').click()
      await ann.button('Ask who can take it').click()
      await ann.sees('Tell everyone')
      question = await text(ann)
      expect(question).toContain('Can you take it? The first to tap “I’ll host” has it.')
    })
    const beas = await tapsFor(bea, async () => {
      await bea.page.goto(question.match(/http\S+/)[0])
      await bea.button('I’ll host').click()
      await expect(bea.text(/To keep the turns fair, Ann will host on .* in place of Bea/)).toBeVisible()
      await bea.agrees('Host this night?')
      expect(await text(bea)).toContain('is now at Bea’s')

      await site.restartAt(momentOf(4, '12:00'))
      await bea.page.goto(home)
      await bea.link('Postpone').click()
      await bea.page.getByRole('button', { name: /^\w+day, \w+ \d+$/ }).click()
      await bea.agrees('Move it to')
      expect(await text(bea)).toContain('can you come on the new date?')

      await site.restartAt(momentOf(11, '18:00'))
      await bea.page.goto(home)
      await bea.link('Who has paid').click()
      await bea.button('Mark everyone here as paid').click()
      await expect(bea.text('$60 of $60 is in.')).toBeVisible()
      await bea.link('Next: the cards').click()
      await bea.field('Wins for Ann').click()
      await bea.page.keyboard.type('14 2 12 0 12 0 6 0 11 0 7 0 10 0 8 0 9 0 9 0 6 0 4 0'.replaceAll(' ', ''))
      await expect(bea.field('Wins for Lou')).toHaveValue('4')
      await bea.field('Who has the Traveling Cow?').selectOption('Ann')
      await bea.saveCards()
      await bea.button('Close the night').click()
      await bea.follow(bea.link('Share the recap'))
      await text(bea)
    })
    expect(anns + beas).toBe(21)
  })

  test('the hostess writes to everyone in three taps, and can add a line to a message of the site’s', async ({
    site,
    newPhone,
  }) => {
    const ann = await comeIn({ site, newPhone }, 'Ann')
    await reloadUntil(ann, ann.section('Invite everyone'))
    await ann.text('Add a line').click()
    await ann.fill({ 'Your own line': 'It’s my birthday!' })
    const invitation = await text(ann)
    expect(invitation).toContain('It’s my birthday!\nTest Bunco is on')

    const taps = await tapsFor(ann, async () => {
      await ann.link('Write to everyone').click()
      await ann.field('Your message').click()
      await ann.page.keyboard.insertText('Bring a <b>white elephant</b> gift: www.example.org/ideas')
      await ann.button('Send to everyone').click()
      await expect(ann.section('Send your message')).toContainText('white elephant')
    })
    expect(taps).toBe(3)
    await ann.fill({ 'Your message': 'The gate code is 1234.' })
    await ann.button('Send to those who are coming').click()
    await expect(ann.section('Written so far')).toContainText('1234')

    const stranger = await newPhone()
    await stranger.page.goto(invitation.match(/http\S+/)[0])
    await expect(stranger.text('Ann: Bring a <b>white elephant</b> gift')).toBeVisible()
    await expect(stranger.link('example.org/ideas')).toHaveAttribute('href', 'https://www.example.org/ideas')
    expect(await stranger.page.content()).not.toContain('code is 1234')
    await expect((await comeIn({ site, newPhone }, 'Cat')).section('Next time')).toContainText(
      'The gate code is 1234.',
    )
  })

  test('a member says maybe with a note, and is away for three months in six taps', async ({
    site,
    newPhone,
  }) => {
    const kim = await comeIn({ site, newPhone }, 'Kim')
    await kim.button('Maybe').click()
    await expect(kim.text('You said maybe. Your seat is kept.')).toBeVisible()
    await kim.follow(kim.link('Next time'))
    await kim.text('Add a note for the hostess').click()
    await kim.fill({ 'Your note': '20 minutes late' })
    await kim.button('Save the note').click()
    await expect(kim.text('Saved.')).toBeVisible()
    const ann = await comeIn({ site, newPhone }, 'Ann')
    await expect(ann.section('Next time')).toContainText(/1 maybe[^]*Kim: “20 minutes late”/)

    await kim.goTo('Home')
    const taps = await tapsFor(kim, async () => {
      await kim.goTo('More', 'Months you are away')
      await kim.page.getByRole('group', { name: 'From the start of' }).getByRole('radio').nth(1).click()
      await kim.page.getByRole('group', { name: 'To the end of' }).getByRole('radio').nth(3).click()
      await kim.button('Save, with Zoe as the sub').click()
      await expect(kim.text(/Zoe will have the seat on .*, .*, and /)).toBeVisible()
      await kim.agrees('Away from')
      await expect(kim.text('Zoe is the usual sub.')).toBeVisible()
    })
    expect(taps).toBe(6)
  })

  test('a member with a landline is phoned, and has a fridge sheet of one page', async ({
    site,
    newPhone,
  }) => {
    const olive = await signIn({ site, newPhone })
    await olive.goTo('Players', 'Add players')
    await olive.page.getByRole('textbox').fill('Edna Park 312-555-0199 landline')
    await olive.page.getByRole('button', { name: /^Add/ }).click()
    await expect(olive.text('No smartphone')).toBeVisible()

    const ann = await comeIn({ site, newPhone }, 'Ann')
    await reloadUntil(ann, ann.section('Phone Edna Park'))
    await expect(ann.link('312-555-0199')).toHaveAttribute('href', 'tel:3125550199')
    await ann.button('Yes: Edna Park, by phone').click()
    await expect(ann.section('Phone Edna Park')).toBeHidden()
    await ann.goTo('Home', 'Next time', 'Nudge them')
    await expect(ann.button('Yes, as recorded: Edna Park')).toBeVisible()
    // A head count that an earlier release sent has this address.
    await ann.page.goto(ann.page.url().replace(/players$/, 'answers'))
    await ann.sees('Who’s playing')

    await olive.goTo('Nights', 'Print a fridge sheet')
    await expect(olive.section('Members')).toContainText('Edna Park312-555-0199')
    await expect(olive.section('Our dates').getByRole('term')).toHaveCount(12)
    for (const format of ['Letter', 'A4'])
      expect((await olive.page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)
  })

  test('a sub takes a member’s place, with her month', async ({ site, newPhone }) => {
    const olive = await signIn({ site, newPhone })
    const taps = await tapsFor(olive, async () => {
      await olive.goTo('Players', 'Edit Cat')
      await olive.text('Someone takes her place').click()
      await olive.button('Zoe takes her place').click()
      await expect(olive.text(/Zoe will host on/)).toBeVisible()
      await olive.agrees('Zoe takes Cat’s place?')
      await olive.sees('Zoe’s link')
    })
    expect(taps).toBe(5)
  })
})
