// Finding whom a letter is for, and the links that are written for that reader.
import { db } from '@/lib/base/db/client'
import type { Account } from '@/lib/base/generated/client'
import { nameAmong, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import { messagesLink, signLink } from '@/lib/core/links/make-link'
import { emailOf, readSharers, WITH_REACH } from '@/lib/core/outbox/reach'
import { GROUP_FIELDS, toGroupRecord } from '@/lib/core/records/group'
import { isHost, type NightSummary } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { invitationPath, nightPath, personalLinkPath, thenTo } from '@/lib/web/paths'
import type { FactsGiven, LetterContext, Reader, Wording, Writer } from './kind'

type Written = (Wording & FactsGiven) | false
export type Words<L, Context> = (letter: L, context: Context) => Written | Promise<Written>

export function toPlayer<L extends { playerId: string }>(
  words: Words<L, Omit<LetterContext, 'night'>>,
  { guestsToo = false } = {},
): Writer<L> {
  return async (letter, way) => {
    const player = await db().player.findFirst({
      where: { id: letter.playerId, retiredAt: null, group: { suspended: false } },
      include: { ...WITH_REACH, group: { select: { ...GROUP_FIELDS, ...WITH_REACH.group.select } } },
    })
    if (!player || (player.role === 'guest' && !guestsToo)) return false
    const group = toGroupRecord(player.group)
    const reader = { ...player, signer: await messagesLink(db(), player, way) }
    const wording = await words(letter, { group, reader })
    // A guest's address may be anyone's, and so gets no word that she typed.
    const to = { name: player.role === 'guest' ? '' : player.name, email: emailOf(player) }
    if (!wording) return false
    const sharers = await readSharers(player, way)
    const calledBy = sharers.length > 0 ? nameAmong(player, sharers) : undefined
    return { ...wording, to, player: reader, group, calledBy }
  }
}

export function toPlayerAtNight<L extends { playerId: string; nightId: string }>(
  words: Words<L, LetterContext>,
  options?: { guestsToo: boolean },
): Writer<L> {
  return toPlayer(async (letter, { group, reader }) => {
    const [night] = await readNights(db(), group, { ids: [letter.nightId] })
    return night !== undefined && words(letter, { group, night, reader })
  }, options)
}

export function toAccount<L extends { accountId: string }>(words: Words<L, Account>): Writer<L> {
  return async (letter) => {
    const account = await db().account.findUnique({ where: { id: letter.accountId, suspended: false } })
    if (!account) return false
    const wording = await words(letter, account)
    // Until she has confirmed it, the address may be anyone's, and so gets no word that she typed.
    return (
      wording && { ...wording, to: { name: account.confirmed ? account.name : '', email: account.email } }
    )
  }
}

/** Its hostesses. Where it has none with a smartphone, the organizers who play are prompted in their place. */
export async function runnersOf({ groupId, hosts }: NightSummary): Promise<Person[]> {
  const reachable = hosts.filter(({ byPhone }) => !byPhone)
  return reachable.length > 0 ? reachable : readPlayingOrganizers(groupId)
}

export function readPlayingOrganizers(groupId: string): Promise<Person[]> {
  return db().player.findMany({ where: { groupId, organizer: { isNot: null } }, select: PERSON_FIELDS })
}

export function ownInvitationPath({ night, reader }: { night: { id: string }; reader: Reader }): string {
  return invitationPath(signLink('own-invitation', reader.signer, night.id, reader.id))
}

/** It lets a hostess run this one night, and nothing else. An organizer who is prompted in her place signs in. */
export function hostessPage({ night, reader }: LetterContext, page?: string): string {
  if (!isHost(night, reader.id)) return nightPath(night, page)
  return thenTo(
    personalLinkPath(signLink('hosting', reader.signer, night.id, reader.id)),
    nightPath(night, page),
  )
}
