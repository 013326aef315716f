// People come and go, and the group changes its rules, prices and roster around the night.
import { db } from '@/lib/base/db/client'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleNight } from '@/lib/features/kitty/mutations'
import { setPresence } from '@/lib/features/play/mutations'
import { createPlayers, promoteSub, setRetired } from '@/lib/features/roster/mutations'
import { contacts } from '@/testing/group'
import { debtsOf, fixTerms, playersOf, presentIn } from './room'

const mayComeOrGo = ({ phase, rounds, terms }) =>
  ['between', 'playing', 'bell'].includes(phase) ||
  (phase === 'paper' && terms && rounds.length < terms.rounds)

/** The hostess says that the round has not begun only when it really hasn't. */
async function tellTheSite(night, name, left) {
  const hasNotBegun = night.room.phase === 'between'
  await setPresence(night.hostess, null, name && night.ids[name], left, { hasNotBegun })
}

async function arrive(night, which) {
  const { room } = night
  const name = night.pick([...room.subs.filter((sub) => !playersOf(room).includes(sub)), ...room.gone], which)
  if (!name || !mayComeOrGo(room)) return
  const isBack = room.gone.delete(name)
  if (!isBack) {
    await night.site.standIn({ playerId: night.ids[name] })
    room.came.push(name)
  }
  await tellTheSite(night, isBack ? name : null, false)
  night.say(`${name} ${isBack ? 'comes back' : 'arrives'}.`)
}

async function leave(night, which) {
  const { room } = night
  if (!mayComeOrGo(room) || presentIn(room).length <= 3) return
  const name = night.pick(presentIn(room), which)
  room.gone.add(name)
  await tellTheSite(night, name, true)
  night.say(`${name} leaves.`)
}

/** On paper the site hears of nothing until the cards are typed, so it cannot tell a change made meanwhile from one made before. */
export const isUnrecorded = ({ phase, terms }) => phase === 'paper' && !terms

function changingHouse(change) {
  return async (night, which) => {
    if (isUnrecorded(night.room)) return
    const house = Object.assign(night.room.house, change(which))
    const manage = await night.group.manage()
    const { rules, prizePlan } = manage.group
    await reviseGroupRules(manage, {
      rules: { ...rules, rounds: house.rounds },
      prizePlan: {
        ...prizePlan,
        buyIn: house.buyIn,
        buncosBreakTies: house.buncosBreakTies,
        prizes: prizePlan.prizes.with(0, { ...prizePlan.prizes[0], amount: house.mostWins }),
      },
    })
    // A proof carries the group as it was, and each real request makes a new one.
    night.hostess = await night.site.access('record-night')
    night.say(`The group changes to ${JSON.stringify(change(which))}.`)
  }
}

export const applyHouse = changingHouse(() => ({}))

async function addMember(night) {
  if (isUnrecorded(night.room)) return
  const name = `Newcomer ${Object.keys(night.ids).length}`
  await createPlayers(await night.group.manage(), {
    people: contacts(name),
    role: 'member',
    duplicates: 'keep',
  })
  night.ids[name] = (await db().player.findFirst({ where: { groupId: night.group.id, name } })).id
  night.room.members.push(name)
  night.say(`${name} joins the group.`)
}

async function retire(night, which) {
  const { room } = night
  // The first is the hostess.
  const name = night.pick(room.members.slice(1), which)
  if (isUnrecorded(room) || room.members.length <= 4) return
  await setRetired(await night.group.manage(), night.ids[name], true)
  room.members = room.members.filter((other) => other !== name)
  night.say(`${name} retires.`)
}

async function promote(night, which) {
  const { room } = night
  const name = night.pick(room.subs, which)
  if (!name || isUnrecorded(room)) return
  await promoteSub(await night.group.manage(), night.ids[name])
  room.subs = room.subs.filter((other) => other !== name)
  room.members.push(name)
  night.say(`${name} becomes a member.`)
}

async function pay(night, which) {
  const { room } = night
  const [name, owed] = night.pick(Object.entries(debtsOf(room)), which) ?? []
  if (!name) return
  await night.site.settle('buy-ins', name)
  fixTerms(room)
  room.paid.set(name, owed)
  night.say(`${name} pays her buy-in.`)
}

async function writeOff(night, which) {
  const { room } = night
  const [name, owed] = night.pick(Object.entries(debtsOf(room)), which) ?? []
  if (!name) return
  await settleNight(night.hostess, {
    ...settlingAll(await night.site.book(), 'buy-ins', night.ids[name]),
    writeOff: true,
  })
  fixTerms(room)
  room.writtenOff.set(name, owed)
  night.say(`${name}’s buy-in is written off.`)
}

/** Each with how often it is picked. */
export const COMING_AND_GOING = { arrive: [5, arrive], leave: [4, leave] }

export const GROUP_STEPS = {
  changeBuyIn: [1, changingHouse((which) => ({ buyIn: 100 * (1 + (which % 12)) }))],
  changePrize: [1, changingHouse((which) => ({ mostWins: 1000 * (1 + (which % 5)) }))],
  changeRules: [1, changingHouse((which) => ({ rounds: 2 + (which % 3), buncosBreakTies: which % 2 === 0 }))],
  addMember: [1, addMember],
  retire: [1, retire],
  promote: [1, promote],
  pay: [2, pay],
  writeOff: [1, writeOff],
}
