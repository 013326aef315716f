import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { firstName } from '@/lib/base/text/names'
import { contacts } from '@/testing/group'
import { refused } from '@/testing/refused'
import { createGroup } from './mutations'
import { newGroupSchema } from './schema'

test.for([
  ['Linda Hart', ['Linda', 'Bea'], 'Linda'],
  ['Linda', ['Linda Hart', 'Bea'], 'Linda Hart'],
  ['Linda Hart', ['Linda', 'linda hart'], 'linda hart'],
  ['Linda Hart', ['Linda', 'Linda B'], null],
  ['Linda Hart', ['Linda Brown', 'Bea'], null],
])('an organizer called %s, among %j, is taken to be %s', async ([name, listed, herself]) => {
  const account = await db().account.create({
    data: { name, email: `${randomUUID()}@example.com`, passwordHash: '' },
  })
  const groupId = await createGroup(
    account,
    { name: 'Test Bunco', timeZone: 'UTC', preset: 'cow-a-bunco', people: contacts(...listed) },
    null,
  )
  const { player } = await db().organizer.findFirst({ where: { groupId }, include: { player: true } })
  expect(player?.name ?? null).toBe(herself)
})

async function startWith(people) {
  const account = await db().account.create({
    data: { name: 'Olive', email: `${randomUUID()}@example.com`, passwordHash: '' },
  })
  const groupId = await createGroup(
    account,
    newGroupSchema.parse({ name: 'Test Bunco', timeZone: 'UTC', people }),
    null,
  )
  return db().player.findMany({ where: { groupId }, orderBy: { name: 'asc' } })
}

test('past members who are pasted in have left, and a surname is not a greeting', async () => {
  const players = await startWith('Marlow, Tess\nPast Members\nUna Birch')
  expect(players.map(({ name, retiredAt }) => [name, retiredAt !== null])).toEqual([
    ['Tess Marlow', false],
    ['Una Birch', true],
  ])
  expect(['Marlow, Tess', 'Tess Marlow, Jr.'].map(firstName)).toEqual(['Tess', 'Tess'])
})

test('a plain Linda who is pasted beside two Lindas is asked about', async () => {
  await expect(startWith('Linda\nLinda Hart\nLinda Kay')).rejects.toThrow(
    refused('same-name', 'Linda Hart', 'Linda Kay'),
  )
})
