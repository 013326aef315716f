// Members join, retire and come back, and the days go by. None of it may change what anyone owes.
import { db } from '@/lib/base/db/client'
import { createPlayers, setRetired } from '@/lib/features/roster/mutations'
import { contacts } from '@/testing/group'

const NEWCOMERS = ['Gil', 'Hope', 'Ida', 'Joy']

async function join({ model, group, ids, say }) {
  const name = NEWCOMERS.find((newcomer) => !ids[newcomer])
  if (!name) return
  say(`${name} joins.`)
  await createPlayers(await group.manage(), { people: contacts(name), role: 'member' })
  ids[name] = (await db().player.findFirst({ where: { groupId: group.id, name } })).id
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

function letDaysPass({ wait, say }, days) {
  say(`It is ${wait(1 + (days % 5))}.`)
}

export const PEOPLE = {
  steps: { join: [2, join], retire: [3, retire], comeBack: [1, comeBack], letDaysPass: [2, letDaysPass] },
}
