// What a phone did under a wrong name, as steps that can be shown first and then carried out.
import type { Transaction } from '@/lib/base/db/client'
import type { LinkWrite, Player, Prisma } from '@/lib/base/generated/client'
import { nameKey } from '@/lib/base/text/names'
import { listed } from '@/lib/base/text/words'
import { writeAddress } from '@/lib/core/changes/move-house'
import { recordHistory } from '@/lib/core/history/record-history'
import type { Thing } from '@/lib/core/links/link-writes'
import { onRoster } from '@/lib/core/roster/queries'
import { dropAbsence } from '@/lib/features/away/mutations'
import { planHandOver, planPayments } from './taking-back-money'
import { planCards, planNight, planSeats, planStatus } from './taking-back-nights'
import { planDish, planRules, planScorekeeper, planTables } from './taking-back-set-up'
import type { Planner, Step, Taker } from './taking-back-steps'

type Deletable = {
  count(query: { where: object }): Promise<number>
  deleteMany(query: { where: object }): Promise<unknown>
}

const DETAILS: Partial<Record<keyof Player, string>> = {
  name: 'name',
  email: 'e-mail',
  phone: 'phone number',
  address: 'address',
  birthday: 'birthday',
  payNames: 'payment names',
  textNumber: 'reminders',
  wantsMail: 'reminders',
  excused: 'hosting months',
  blockedMonths: 'hosting months',
  wishedMonths: 'hosting months',
}

const planDetails: Planner = async (tx, access, id, was) => {
  const roster = await tx.player.findMany({ where: onRoster(access.groupId) })
  const player = roster.find((each) => each.id === id)
  const details = [...new Set(Object.keys(was).flatMap((field) => DETAILS[field as keyof Player] ?? []))]
  if (!player || details.length === 0) return []
  const { address = player.address, name = player.name, ...rest } = was as Partial<Player>
  // A month cannot be both, and what someone has said since comes first.
  rest.blockedMonths &&= rest.blockedMonths.filter(
    (month) => !(rest.wishedMonths ?? player.wishedMonths).includes(month),
  )
  rest.wishedMonths &&= rest.wishedMonths.filter(
    (month) => !(rest.blockedMonths ?? player.blockedMonths).includes(month),
  )
  const isFree = roster.every((other) => other === player || nameKey(other.name) !== nameKey(name))
  async function undo(): Promise<void> {
    const data = { ...rest, ...(isFree && { name }) } as Prisma.PlayerUpdateInput
    const restored = await tx.player.update({ where: { id }, data })
    await recordHistory(
      tx,
      access,
      { subject: `${restored.name}’s name`, aboutId: id, before: player?.name, after: restored.name },
      { subject: `${restored.name}’s ${listed(details)}`, aboutId: id, after: 'put back' },
    )
    await writeAddress(tx, access, restored, address)
  }
  return [{ says: `What it saved as ${player.name}’s ${listed(details)} is taken back.`, undo }]
}

const planAbsence: Planner = async (tx, access, id) => {
  const absence = await tx.absence.findFirst({ where: { groupId: access.groupId, id } })
  return absence
    ? [{ says: 'What it said about being away is taken back.', undo: () => dropAbsence(tx, access, absence) }]
    : []
}

/** For a row that the phone added, which goes if it is still there. */
function deleting(says: string, rowsIn: (tx: Transaction) => Deletable, only = {}): Planner {
  return async (tx, { groupId }, id) => {
    const [rows, where] = [rowsIn(tx), { groupId, id, ...only }]
    return (await rows.count({ where })) > 0 ? [{ says, undo: () => rows.deleteMany({ where }) }] : []
  }
}

/** In the order that they are undone. A night comes before her address, which the nights at her home then follow. */
const PLANNERS: Record<Exclude<Thing, 'way'>, Planner> = {
  absence: planAbsence,
  announcement: deleting('The message that it wrote is taken off its night.', (tx) => tx.announcement),
  status: planStatus,
  night: planNight,
  rules: planRules,
  tables: planTables,
  scorekeeper: planScorekeeper,
  player: planDetails,
  seat: planSeats,
  card: planCards,
  request: deleting('Its request for a sub is withdrawn.', (tx) => tx.subRequest, { attendee: null }),
  swap: deleting('Its offer to swap nights is withdrawn.', (tx) => tx.swap),
  dish: planDish,
  paid: deleting('Its “I’ve paid” is taken back.', (tx) => tx.paymentClaim),
  payment: planPayments,
  'hand-over': planHandOver,
}

/** The caller holds the group's lock. */
export async function planTakingBack(tx: Transaction, taker: Taker, writes: LinkWrite[]): Promise<Step[]> {
  // The undoing is nobody's own word, and is not itself taken back later.
  const access = { ...taker, linkId: null, playerId: null }
  const steps: Step[] = []
  for (const [thing, plan] of Object.entries(PLANNERS)) {
    const ofThing = writes.filter((write) => write.thing === thing)
    for (const id of new Set(ofThing.map(({ rowId }) => rowId))) {
      const was = ofThing.filter(({ rowId }) => rowId === id).map(({ field, was }) => [field, was])
      steps.push(...(await plan(tx, access, id, Object.fromEntries(was))))
    }
  }
  return steps
}
