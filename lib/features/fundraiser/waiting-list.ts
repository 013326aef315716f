// The waiting list moves up by itself, a whole party at a time, in the order that they signed up.
import { db, type Transaction } from '@/lib/base/db/client'
import type { Player } from '@/lib/base/generated/client'
import { groupsOf } from '@/lib/base/lists'
import { counted } from '@/lib/base/text/words'
import { backgroundProof, type NightProof } from '@/lib/core/access/access'
import { changeNight } from '@/lib/core/changes/change-night'
import { type Author, recordHistory } from '@/lib/core/history/record-history'
import { waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import { attendeeOf, isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { ANY_STATUS } from '@/lib/core/records/night-summary'
import { storedFacts } from '@/lib/core/told/facts'
import { writeTold } from '@/lib/core/told/told'
import { confirmByMail } from './booker'
import { countPlaces, keepsPlacesInOrder, readFundraiser } from './places'

/** A party that has just been given places. `lead` booked for it. Unless `siteTells`, a person has to tell the lead. */
export type MovedUp = { lead: Player; size: number; siteTells: boolean }

/** Each party that is waiting, the earliest first. */
export async function readQueue(client: Transaction, night: NightRecord): Promise<Player[][]> {
  const tickets = await client.ticket.findMany({
    where: { groupId: night.groupId, nightId: night.id, waiting: true },
    include: { player: true },
    orderBy: [{ at: 'asc' }, { playerId: 'asc' }],
  })
  const notHere = tickets.filter(({ playerId }) => !attendeeOf(night, playerId))
  return groupsOf(notHere, ({ party }) => party).map((party) => party.map(({ player }) => player))
}

async function readNextUp(
  client: Transaction,
  { today }: GroupRecord,
  night: NightRecord,
): Promise<Player[][]> {
  if (!traitsOf(night).hasSignUp || !isStillToPlay(night, today)) return []
  const fundraiser = await readFundraiser(client, night)
  if (!fundraiser) return []
  const counts = await countPlaces(client, night, fundraiser.places)
  let { free } = counts
  if (counts.smallestParty === null || counts.smallestParty > free) return []
  const next: Player[][] = []
  for (const party of await readQueue(client, night)) {
    if (party.length <= free) {
      next.push(party)
      free -= party.length
    } else if (party.length <= fundraiser.places && keepsPlacesInOrder(night, today)) break
  }
  return next
}

/**
 * A guest with an e-mail is sent her own page again. For anyone else who can be reached it is left as news, which goes
 * by her ways or becomes a message for the hostess to send. Friends hear from whoever booked for them.
 */
export async function givePlaces(
  tx: Transaction,
  author: Author,
  night: NightRecord,
  party: Player[],
): Promise<MovedUp> {
  const { groupId, id: nightId } = night
  const booker = party.find(({ role, email, phone }) => role !== 'guest' || (email ?? phone))
  const lead = booker ?? party[0]
  if (!lead) throw new Error('A party has somebody in it')
  await tx.ticket.updateMany({
    where: { groupId, nightId, playerId: { in: party.map(({ id }) => id) } },
    data: { waiting: false },
  })
  const isMailed = await confirmByMail(tx, night, lead)
  for (const player of party) {
    const key = { groupId, nightId, playerId: player.id }
    const row = await tx.told.findUnique({ where: { groupId_nightId_playerId: key } })
    const ticket = player === booker && !isMailed ? 'waiting' : 'place'
    await writeTold(tx, key, { facts: { ...(row && storedFacts.parse(row.facts)), ticket } })
  }
  await recordHistory(tx, author, {
    subject: lead.name,
    before: 'on the waiting list',
    after: `given ${counted(party.length, 'place')}`,
  })
  const ways = waysTo(await tx.player.findUniqueOrThrow({ where: { id: lead.id }, include: WITH_REACH }))
  return { lead, size: party.length, siteTells: isMailed || ways.length > 0 }
}

/** For after anything that may have freed a place. The caller holds the night's lock. */
export async function moveUp(tx: Transaction, { group }: NightProof, night: NightRecord): Promise<MovedUp[]> {
  const moved: MovedUp[] = []
  for (const party of await readNextUp(tx, group, night))
    moved.push(await givePlaces(tx, backgroundProof(group, night.id), night, party))
  return moved
}

/** For the timer: the last days have begun, a night is back on, or a merge has freed a place. */
export async function keepMovingUp(group: GroupRecord, seen: NightRecord): Promise<void> {
  if ((await readNextUp(db(), group, seen)).length === 0) return
  const access = backgroundProof(group, seen.id)
  await changeNight(access, ANY_STATUS, (tx, night) => moveUp(tx, access, night))
}
