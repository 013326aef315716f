import { expect, test } from 'vitest'
import { makeGroup } from '@/testing/group'
import { noteSentByHand } from './manual-messages'
import { findHostingStep } from './queries'

test('a hostess is led from the place, by the invitation and a nudge, to getting ready', async () => {
  const group = await makeGroup()
  const stepAt = async (night) => findHostingStep(await night.access('run-night'), await night.read())
  const send = async (night, about) => noteSentByHand(await night.access('see-night-history'), about, {})
  const add = (days) => group.addNight(group.inDays(days), { atHome: false, place: 'The hall' })
  expect(await stepAt(await group.addNight(group.inDays(90)))).toBe('place')

  const [far, coming, near] = [await add(60), await add(14), await add(3)]
  expect([await stepAt(far), await stepAt(coming), await stepAt(near)]).toEqual(['ready', 'invite', 'invite'])
  for (const night of [coming, near]) await send(night, 'invitation')
  expect([await stepAt(coming), await stepAt(near)]).toEqual(['ready', 'nudge'])
  await send(near, 'nudge')
  expect(await stepAt(near)).toBe('ready')

  const answered = await add(4)
  for (const name of ['Bea', 'Cat', 'Dot']) await answered.answer(name, true)
  expect(await stepAt(answered)).toBe('ready')
})
