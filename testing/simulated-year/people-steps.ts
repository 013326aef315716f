// Members join, retire and come back, and the days go by. None of it may change what anyone owes.
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { personalLink } from '@/lib/core/links/make-link'
import { createPlayers, setRetired } from '@/lib/features/roster/mutations'
import { writePublicNames } from '@/lib/features/story/mutations'
import { listPublicPeople } from '@/lib/features/story/public'
import { contacts } from '@/testing/group'

const NEWCOMERS = ['Gil', 'Hope', 'Ida', 'Joy']

async function join({ model, group, ids, say }) {
  const name = NEWCOMERS.find((newcomer) => !ids[newcomer])
  if (!name) return
  say(`${name} joins.`)
  await createPlayers(await group.manage(), { people: contacts(name), role: 'member' })
  ids[name] = (await db().player.findFirst({ where: { groupId: group.id, name } })).id
  const { token } = await personalLink(db(), { groupId: group.id, id: ids[name] })
  group.grants[name] = { account: null, links: [{ groupId: group.id, token }], passes: [] }
  model.members.push(name)
}

async function retire({ model, group, ids, say }, which) {
  if (model.members.length <= 4) return
  const [name] = model.members.splice(which % model.members.length, 1)
  say(`${name} retires.`)
  await setRetired(await group.manage(), ids[name], true)
  model.retired.push(name)
}

async function comeBack({ model, group, ids, say }) {
  const name = model.retired.shift()
  if (!name) return
  say(`${name} comes back.`)
  await setRetired(await group.manage(), ids[name], false)
  model.members.push(name)
}

/** Each time, those that she chose before must still be there. */
async function choosePublicName({ model, group, pick, count, say }, which) {
  const people = await listPublicPeople(await group.manage())
  const chosen = (model.publicNames ??= {})
  expect(
    people.map(({ shown }) => shown),
    'the public names',
  ).toEqual(people.map(({ name }) => chosen[name] || name))
  const { id, name } = pick(people, which) ?? {}
  if (!id) return
  chosen[name] = which % 3 === 0 ? '' : `Lucky ${count()}`
  say(`${name} is shown to the public as “${chosen[name]}”.`)
  await writePublicNames(await group.manage(), { [id]: chosen[name] })
}

function letDaysPass({ wait, say }, days) {
  say(`It is ${wait(1 + (days % 5))}.`)
}

export const PEOPLE = {
  steps: {
    join: [2, join],
    retire: [3, retire],
    comeBack: [1, comeBack],
    choosePublicName: [1, choosePublicName],
    letDaysPass: [2, letDaysPass],
  },
}
