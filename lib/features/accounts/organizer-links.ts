import { timingSafeEqual } from 'node:crypto'
import { db, type Transaction } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import { Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { digestOf } from '@/lib/base/secrets/digest'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Person } from '@/lib/base/text/names'
import { siteHasOperator } from '@/lib/core/access/accounts'
import { recordHistory } from '@/lib/core/history/record-history'
import { linkFor } from '@/lib/core/links/make-link'
import { openLink, unexpired } from '@/lib/core/links/open-link'

export const LINK_SPENT = 'This link has been used or has run out. Ask for a new one.'

export type OrganizerLinkRecord = { name: string; group: Person | null }

/** The same token on every start and every instance until the site has its operator, and null from then on. */
export async function setUpToken(): Promise<string | null> {
  if (await siteHasOperator()) return null
  return (await linkFor(db(), 'set-up', { groupId: null, slot: 'site' })).token
}

export function findOrganizerLink(token: string): Promise<OrganizerLinkRecord | null> {
  return openLink(token, 'organize')
}

/** Answers with the group that it was for, if any. */
export async function spendOrganizerLink(tx: Transaction, token: string): Promise<string | null> {
  const where = { token, kind: { in: ['organizer', 'set-up'] }, ...unexpired() }
  const invitation = await tx.link.findFirst({ where })
  // The delete is the lock: of two people with one link, only one removes it.
  const { count } = await tx.link.deleteMany({ where })
  if (!invitation || count === 0) throw new Refusal('dead-link', LINK_SPENT)
  return invitation.groupId
}

/** The set-up link has no group. */
export async function takeUpOrganizerLink(
  tx: Transaction,
  groupId: string | null,
  { id, name }: Person,
): Promise<void> {
  if (groupId === null) {
    await tx.account.update({ where: { id }, data: { isOperator: true, confirmed: true } })
    return
  }
  // Someone who had stepped down has been in by her account as a player, and is still that player.
  const was = await tx.link.findFirst({ where: { groupId, accountId: id, player: { organizer: null } } })
  await tx.link.updateMany({ where: { groupId, accountId: id }, data: { accountId: null } })
  await tx.organizer.createMany({
    data: { groupId, accountId: id, playerId: was?.playerId },
    skipDuplicates: true,
  })
  await recordHistory(tx, { groupId, actor: name }, { subject: 'Organizers', after: `${name} joined` })
}

export function acceptOrganizerLink(
  account: Person,
  token: string,
  submission: string | null,
): Promise<string | null> {
  return oncePerSubmission(submission, async (tx) => {
    const groupId = await spendOrganizerLink(tx, token)
    await takeUpOrganizerLink(tx, groupId, account)
    return groupId
  })
}

export function isUsableCode(code: string): boolean {
  return code.length >= LIMITS.shortestSetUpCode
}

/** For a code in the site's settings. A phone capitalizes what she types, and the host's form did not. */
export function isTheCode(typed: string, code = ''): boolean {
  const digest = (text: string): Buffer => Buffer.from(digestOf(text.trim().toLowerCase()))
  return isUsableCode(code) && timingSafeEqual(digest(typed), digest(code))
}

export async function setUpTokenFor(typed: string): Promise<string | null> {
  return isTheCode(typed, runtime().settings.setUpCode) ? setUpToken() : null
}

/** Whoever put the site up has chosen a code, and has not used it yet. */
export async function awaitsSetUpCode(): Promise<boolean> {
  return runtime().settings.setUpCode !== undefined && !(await siteHasOperator())
}
