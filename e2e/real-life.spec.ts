import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'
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
  const olive = await newPhone()
  const [name, value] = site.seeded.olive.split('=')
  await olive.page.context().addCookies([{ name, value, url: site.origin }])
  await olive.page.goto(`/groups/${site.seeded.group.id}`)
  await olive.goTo('Home', 'Next time', 'Swap with another hostess')
  await olive.button('Already agreed with Cat').click()
  await olive.sees('Swapped')
  expect(await olive.readyText()).toMatch(/at Cat’s\. .* at Bea’s\./)
})
