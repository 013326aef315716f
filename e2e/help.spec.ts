import { expect, test } from './support/fixtures'

test('help is reached from More and from a hard screen, and needs no sign-in', async ({
  organizer: ann,
  newPhone,
}) => {
  await ann.goTo('More')
  await ann.link('The kitty').click()
  await ann.link('Help with this page').click()
  await expect(ann.page.getByRole('heading', { name: 'The kitty' })).toBeInViewport()
  await ann.link('Back to your group').click()
  await ann.goTo('More')
  await ann.link('How to play, host and organize').click()
  await ann.sees('Help')

  const stranger = await newPhone()
  await stranger.page.goto(ann.page.url())
  await stranger.link('Your first month').click()
  await expect(stranger.page.getByRole('img').first()).toHaveJSProperty('naturalWidth', 540)
  await stranger.link('two other ways to keep score').click()
  await expect(stranger.page.getByRole('heading', { name: 'Three ways to keep score' })).toBeInViewport()
})
