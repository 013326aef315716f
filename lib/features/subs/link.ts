import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { byName, nameKey, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import { holderProofAt, type NightProof, NO_LONGER_NEEDED } from '@/lib/core/access/access'
import { changeNightAndGroup } from '@/lib/core/changes/change-night'
import { openLink, type OpenedLink } from '@/lib/core/links/open-link'
import { attendeeOf, type NightRecord, type NightRequest, openRequests } from '@/lib/core/records/night'
import { isAhead, UNFINISHED } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { onRoster } from '@/lib/core/roster/queries'
import { noteTakingSeat } from '@/lib/core/told/own-changes'
import { writeAttendee } from '@/lib/features/lineup/attendance'
import { playerFor } from '@/lib/features/lineup/stand-ins'
import { subRequestPath } from '@/lib/web/paths'
import { saidPath } from '@/lib/web/said'
import type { SubAnswer } from './schema'

/** What a request's link opens. Only the date, the cover, who asks and the subs' names may be shown from it. */
export type LinkedRequest = {
  link: OpenedLink<'answer-sub-request'>
  night: NightRecord
  request: NightRequest
  /** This request if it is open, or else another open one that night. */
  offer: NightRequest | undefined
  subs: Person[]
}

/** Null once the request is withdrawn, or the night is past, closed or cancelled. */
export async function findLinkedRequest(token: string): Promise<LinkedRequest | null> {
  const link = await openLink(token, 'answer-sub-request')
  const row =
    link && (await db().subRequest.findFirst({ where: { groupId: link.group.id, id: link.subject } }))
  if (!row) return null
  const { group } = link
  const [night] = await readNights(db(), group, { ids: [row.nightId] })
  const request = night?.requests.find(({ id }) => id === row.id)
  if (!night || !request || !isAhead(night, group.today)) return null
  const subs = await db().player.findMany({
    where: { groupId: group.id, role: 'sub', retiredAt: null },
    select: PERSON_FIELDS,
  })
  return {
    link: { ...link, nightId: night.id },
    night,
    request,
    offer: request.takenBy ? openRequests(night)[0] : request,
    subs: subs.sort(byName),
  }
}

/** The page for someone who has just given up her seat. */
export function backedOutPath(token: string): string {
  return saidPath(subRequestPath(token), 'sorry')
}

async function subAnswering(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  { playerId, name }: SubAnswer,
): Promise<Player> {
  const roster = await tx.player.findMany({ where: { ...onRoster(night.groupId), retiredAt: null } })
  const member = roster.find((each) => each.role === 'member' && nameKey(each.name) === nameKey(name))
  if (member)
    throw new Refusal(
      'same-name',
      `${member.name} is a member. If that’s you, answer on the invitation instead. If not, add something to your name that tells you two apart.`,
      'name',
    )
  const subs = roster.filter(({ role }) => role === 'sub')
  const known = subs.find((sub) => (playerId ? sub.id === playerId : nameKey(sub.name) === nameKey(name)))
  const sub =
    known ??
    (playerId
      ? undefined
      : await playerFor(tx, access, night, { playerId, name, keepAsSub: true, duplicates: 'keep' }))
  if (!sub) throw new Refusal('not-on-roster', 'That name is no longer on the sub list.', 'playerId')
  return sub
}

/** Answers with her id if she is now playing, or null if she said no. */
export async function answerRequest(
  { link, subs }: LinkedRequest,
  answer: SubAnswer,
  submission: string | null,
): Promise<string | null> {
  const name = subs.find(({ id }) => id === answer.playerId)?.name ?? answer.name
  const access = holderProofAt(link, { player: { name }, isKnown: false }, submission)
  // Answers take turns at the night's lock, so of twenty at once the first finds the request open and the rest do not.
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const request = night.requests.find(({ id }) => id === answer.requestId)
    if (!request) throw new Refusal('gone', NO_LONGER_NEEDED)
    if (!answer.yes && !answer.playerId) return null
    const sub = await subAnswering(tx, access, night, answer)
    if (attendeeOf(night, sub.id))
      throw new Refusal('seated-already', `${sub.name} already has a seat that night.`)
    if (!answer.yes) {
      await writeAttendee(tx, access, night, sub, null)
      return null
    }

    // One request that fills up a table is as good as another.
    const open = openRequests(night).find((other) => other.forPlayer?.id === request.forPlayer?.id)
    if (!open) throw new Refusal('taken', 'Thank you! Someone else said yes just before you did.')
    await writeAttendee(tx, access, night, sub, { forPlayer: open.forPlayer, requestId: open.id })
    await noteTakingSeat(tx, access, sub.id)
    return sub.id
  })
}
