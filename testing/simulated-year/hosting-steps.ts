// The organizer moves in: she says what is in the kitty, and pastes, edits and assigns who hosts next year.
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { readCalendar } from '@/lib/core/records/night-summary'
import { recordOpeningBalance } from '@/lib/features/moving-in/mutations'
import { openRota, propose, saveRota } from '@/testing/rota'
import { moveCash } from './model'

// In the morning and in the next year, so that they never meet the story's other nights.
const TIME = '09:00'
const DAYS = {
  '2028-02-10': 'Feb 10, 2028',
  '2028-03-09': '3/9/2028',
  '2028-04-13': 'Thursday, April 13th 2028',
}

async function ownNights({ group }) {
  const nights = await readCalendar(db(), (await group.manage()).group)
  return nights.filter(({ time }) => time === TIME)
}

async function pasteList(year, whichDay, who) {
  const { model, group, ids, pick, say } = year
  const [date, name] = [pick(Object.keys(DAYS), whichDay), pick(model.members, who)]
  const saves = who % 3 > 0
  say(`“${DAYS[date]} - ${name}” is pasted, and ${saves ? 'saved' : 'never saved'}.`)
  const access = await group.manage()
  const draft = await propose(
    access,
    { ...(await openRota(access)), time: TIME, list: `${DAYS[date]} - ${name}` },
    'read',
  )
  if (!saves) return
  await saveRota(access, draft)
  model.hosting = { ...model.hosting, [date]: { name, id: ids[name] } }
}

async function openNight(year, which) {
  const { model, group, pick, say } = year
  const night = pick(await ownNights(year), which)
  if (!night) return
  say(`${night.date} is left with no hostess.`)
  const access = await group.manage()
  await saveRota(access, { ...(await openRota(access)), [`nights.${night.id}.hostessId`]: '' })
  model.hosting[night.date] = null
}

async function assignWithoutSaving({ group, say }) {
  say('Hostesses are assigned, and never saved.')
  const access = await group.manage()
  await propose(access, await openRota(access), 'fairly')
}

async function startKitty({ model, group, pick, say }, howMuch) {
  const amount = pick([0, 14250], howMuch)
  say(`The kitty is said to have begun with ${amount}.`)
  await recordOpeningBalance(await group.manage(), { amount })
  model.otherMoney += amount
  moveCash(model, amount)
}

/** A hostess who has since left, or been merged into another, is another subject's concern. */
async function checkHostesses(year) {
  const { hosting = {}, members } = year.model
  const nights = await ownNights(year)
  expect(
    nights.map(({ date }) => date),
    'the nights that were saved',
  ).toEqual(Object.keys(hosting).sort())
  for (const { date, hosts } of nights) {
    const hostess = hosting[date]
    if (!hostess)
      expect(
        hosts.filter(({ retired }) => !retired),
        `the hostess of ${date}`,
      ).toEqual([])
    else if (!members.includes(hostess.name)) hostess.hasLeft = true
    else if (!hostess.hasLeft) expect(hosts[0]?.id, `the hostess of ${date}`).toBe(hostess.id)
  }
}

export const HOSTING = {
  steps: {
    startKitty: [1, startKitty],
    pasteList: [2, pasteList],
    openNight: [1, openNight],
    assignWithoutSaving: [1, assignWithoutSaving],
  },
  check: checkHostesses,
}
