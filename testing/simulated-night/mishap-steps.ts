// A form is saved long after it was opened, a phone comes in under a wrong name, and the server is lost and brought
// back. Nothing else may change.
import fs from 'node:fs'
import path from 'node:path'
import { expect, inject } from 'vitest'
import { dump } from '@/lib/base/backup/dump'
import { restoreBackup } from '@/lib/base/backup/restore'
import { db } from '@/lib/base/db/client'
import { readMigrations } from '@/lib/base/db/migrate'
import { Clash } from '@/lib/base/forms/stored-form'
import { NO_TOTALS } from '@/lib/bunco/cards'
import { authorizeAt } from '@/lib/core/access/access'
import { attendeeOf } from '@/lib/core/records/night'
import { cardsAt } from '@/lib/core/records/night-results'
import { writeSheet } from '@/lib/features/cards/totals'
import { reviseNightRules } from '@/lib/features/house-rules/mutations'
import { endWrongPhone } from '@/lib/features/joining/ending'
import { takePartPayment } from '@/lib/features/kitty/mutations'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { setScorekeeper } from '@/lib/features/nights/mutations'
import { openPrizeForm } from '@/testing/left-open'
import { newBrowser } from '@/testing/links'
import { temporaryFolder } from '@/testing/site'
import { isUnrecorded } from './people-steps'
import { debtsOf, playersOf } from './room'

export async function leaveFormOpen(night) {
  night.openForm = { ...(await openPrizeForm(night.group)), house: { ...night.room.house } }
}

/** She changes one amount. She is asked first only if someone else has since changed that same one to another. */
async function saveLeftOpen(night, which, amount) {
  const { room, openForm: form } = night
  if (isUnrecorded(room)) return
  const [figure, field] = which % 2 === 0 ? ['buyIn', 'buyIn'] : ['mostWins', form.prizeFields[0]]
  const [was, theirs] = [form.house[figure], room.house[figure]]
  const hers = was + 100 * (1 + (amount % 5))
  const typed = { [field]: `$${hers / 100}` }

  const clash = await form
    .save(typed)
    .catch((error) => (error instanceof Clash ? error : Promise.reject(error)))
  night.say(`A form that was left open is saved with ${figure} at ${hers}.`)
  expect(Object.keys(clash?.clashes ?? {}), 'what she is asked about').toEqual(
    theirs === was || theirs === hers ? [] : [field],
  )
  if (clash) await form.save(typed, clash.told)
  room.house[figure] = hers

  night.hostess = await night.site.access('record-night')
  const { rules, prizePlan } = night.hostess.group
  const { buyIn, buncosBreakTies, prizes } = prizePlan
  expect({ rounds: rules.rounds, buyIn, mostWins: prizes[0].amount, buncosBreakTies }).toEqual(room.house)
  await leaveFormOpen(night)
}

/** Phones keep the taps that are waiting on them, and send those to the new server. */
async function loseTheServer(night) {
  const { connection } = globalThis.databasesForTests[inject('database')]
  const file = path.join(temporaryFolder(), 'backup.json.gz')
  try {
    await dump(connection, file)
    await db().group.delete({ where: { id: night.group.id } })
    await db()
      .$executeRaw`SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S' AND relname ~ '^[A-Z]'`
    await restoreBackup(connection, file, readMigrations(process.cwd()))
  } finally {
    fs.rmSync(path.dirname(file), { recursive: true })
  }
  night.say('The server is lost, and a new one is restored from a backup.')
}

async function readCardsAndCash({ site }) {
  const { lines } = await site.book()
  return { cards: cardsAt(await site.read()), paid: lines.map(({ player, paid }) => [player, paid]) }
}

/** It comes in as the hostess, types someone's card and takes her cash, and is then turned out. */
async function turnOutWrongPhone(night, whose, how) {
  const { room, group, site, ids } = night
  const before = await site.read()
  if (before.status !== 'open' || !before.scoringStarted || !room.members.includes('Ann')) return
  const [name, truth] = [night.pick(playersOf(room), whose), await readCardsAndCash(night)]
  const phone = await newBrowser(group).pick('Ann')
  const recorder = await authorizeAt(await phone.viewer(), site.id, 'record-night')
  const version = attendeeOf(before, ids[name]).saved.hostess?.version ?? 0
  await writeSheet(recorder, { cards: { [ids[name]]: { ...NO_TOTALS, version, wins: 0, buncos: 9 } } })
  if (debtsOf(room)[name] > 100) await takePartPayment(recorder, ids[name], 100)
  night.say(`A phone that is not Ann’s enters ${name}’s card and cash as Ann, and is turned out.`)
  expect(await readCardsAndCash(night)).not.toEqual(truth)

  await (how % 2 === 0 ? phone.giveBack() : endWrongPhone(await group.manage(), phone.row.id))
  expect(await readCardsAndCash(night), 'the cards and cash without what it entered').toEqual(truth)
}

async function readSetUp({ site }) {
  const { rules, prizePlan, tableLimit, scorekeeper } = await site.read()
  return { rules, prizePlan, tableLimit, scorekeeper }
}

/** It comes in as the hostess and takes over the scoring. Before the game it also changes the price and the tables. */
async function turnOutWrongHostess(night) {
  const { room, group, site } = night
  const { status, reopened, scoringStarted, prizePlan } = await site.read()
  if (status !== 'open' || reopened || !room.members.includes('Ann')) return
  const [truth, phone] = [await readSetUp(night), await newBrowser(group).pick('Ann')]
  const hostess = await authorizeAt(await phone.viewer(), site.id, 'run-night')
  await setScorekeeper(hostess, true)
  if (!scoringStarted) {
    await reviseNightRules(hostess, { prizePlan: { ...prizePlan, buyIn: prizePlan.buyIn + 700 } })
    await limitTables(hostess, 1)
  }
  night.say(
    `A phone that is not Ann’s ${scoringStarted ? 'keeps score' : 'sets the night up'} as Ann, and is turned out.`,
  )
  await phone.giveBack()
  expect(await readSetUp(night), 'the night without what it set up').toEqual(truth)
}

/** Each with how often it is picked. */
export const MISHAPS = {
  saveLeftOpen: [3, saveLeftOpen],
  turnOutWrongPhone: [2, turnOutWrongPhone],
  turnOutWrongHostess: [2, turnOutWrongHostess],
  loseTheServer: [1, loseTheServer],
}
