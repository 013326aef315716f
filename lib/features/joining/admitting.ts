import { now } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Link } from '@/lib/base/generated/client'
import { type Access, noAccess } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { closeLinks } from '@/lib/core/links/end-link'
import { groupLink } from '@/lib/core/links/make-link'
import { admit } from '@/lib/core/roster/admitting'
import { enrol, type RosterRole } from '@/lib/core/roster/enrol'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { type Confirmer, mayConfirm, readWaiting } from './claims'
import { undoPhone } from './ending'

/** `in` is as the name that she asked under. The last two are an organizer's: as someone new, or as someone on the list. */
export type ClaimAnswer = 'in' | 'no' | { role: RosterRole } | { playerId: string }

async function playerLetIn(
  tx: Transaction,
  access: Confirmer,
  phone: Link,
  answer: Exclude<ClaimAnswer, 'no'>,
): Promise<string> {
  if (answer === 'in') return phone.playerId ?? ''
  if (access.accountId === null || phone.playerId !== null) throw noAccess()
  if ('playerId' in answer) return answer.playerId
  const [added] = await enrol(
    tx,
    access,
    [{ name: phone.name, email: null, phone: null }],
    answer.role,
    'keep',
  )
  return added?.id ?? ''
}

export function answerClaim(access: Confirmer, id: string, answer: ClaimAnswer): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const phone = (await readWaiting(tx, group)).find((each) => each.id === id)
    if (!phone || !mayConfirm(access, phone))
      throw new Refusal('done-already', 'Someone has answered that already.')
    if (answer !== 'no') {
      const player = await playerOnRoster(
        tx,
        group.id,
        await playerLetIn(tx, access, phone, answer),
        'playerId',
      )
      return void (await admit(tx, access, id, player, 'let in on a new phone'))
    }
    await undoPhone(tx, access, phone, {
      title: phone.playerId === access.playerId ? 'Is that phone not yours?' : `Is that not ${phone.name}?`,
      first: 'That phone is not let in.',
      yes: 'Yes, turn it down',
    })
    await tx.link.update({ where: { id }, data: { status: 'refused' } })
    await recordHistory(tx, access, {
      subject: `A phone asking as ${phone.name}`,
      aboutId: phone.playerId ?? undefined,
      after: 'not let in',
    })
  })
}

export const GROUP_LINK_MOVES = ['open', 'close', 'replace'] as const

/** Whoever is in stays in, so a link that is replaced runs out and is not revoked. */
export function changeGroupLink(
  access: Access<'manage-group'>,
  move: (typeof GROUP_LINK_MOVES)[number],
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const { id } = await groupLink(tx, groupId)
    if (move === 'replace')
      access.ask?.({
        title: 'Replace the group’s link?',
        consequences: [
          'The old link stops working, as does any link that asks for hosting months.',
          'Whoever is in stays in.',
        ],
        yes: 'Yes, replace it',
      })
    if (move === 'close') await closeLinks(tx, { groupId, id })
    else
      await tx.link.update({
        where: { id },
        data: move === 'open' ? { closedAt: null, usedAt: now() } : { slot: null, expiresAt: now() },
      })
    const after = { open: 'opened', close: 'closed', replace: 'a new one made' }[move]
    await recordHistory(tx, access, { subject: 'The group’s link', after })
  })
}

/** `until` is when the latest of those that she was shown came in. */
export async function markArrivalsSeen(
  { groupId, accountId }: Access<'manage-group'>,
  until: Date,
): Promise<void> {
  await db().organizer.updateMany({
    where: { groupId, accountId: accountId ?? '' },
    data: { arrivalsSeenAt: until },
  })
}
