import { expect, test } from 'vitest'
import { openRequests } from '@/lib/core/records/night'
import { makeGroup } from '@/testing/group'

test('of twenty subs who accept one seat at once, exactly one is seated', async () => {
  const subs = Array.from({ length: 20 }, (_, index) => `Sub ${index}`)
  const group = await makeGroup({ subs })
  const night = await group.addNight(group.inDays(10))
  const token = await night.askSubs('Bea', ...subs)

  const answers = await Promise.allSettled(subs.map((name) => group.answerLink(token, name)))
  const winners = subs.filter((_, index) => answers[index].status === 'fulfilled')
  expect(winners).toHaveLength(1)
  expect(await night.names()).toBe(`Ann Cat Dot ${winners[0]}`)
  expect(answers.filter(({ reason }) => reason?.code === 'taken')).toHaveLength(19)
})

test('a sub who accepts two seats at once gets one', async () => {
  const group = await makeGroup()
  const night = await group.addNight(group.inDays(10))
  const tokens = [await night.askSubs('Bea'), await night.askSubs('Cat')]
  const answers = await Promise.allSettled(tokens.map((token) => group.answerLink(token, 'Zoe')))
  expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  expect(openRequests(await night.read())).toHaveLength(1)
})
