import { db } from '@/lib/base/db/client'
import type { Link } from '@/lib/base/generated/client'
import { PERSON_FIELDS } from '@/lib/base/text/names'
import { KINDS, type LinkKind } from '@/lib/core/links/kinds'
import { readLinkNight } from '@/lib/core/links/open-link'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import { accountWith } from './accounts'
import type { Grants, LinkGrant } from './grants'
import type { HeldPass, Viewer } from './viewer'

const VIEWING_PLAYER = {
  where: { retiredAt: null },
  select: { id: true, name: true, role: true, isTreasurer: true },
} as const

/** Null once the pass has run out, or she is no longer what it was for. */
async function checkPass(
  group: GroupRecord,
  { id: linkId, kind, via, nightId, playerId: named }: Link,
  grant: LinkGrant,
): Promise<(HeldPass & Pick<Viewer, 'player'>) | null> {
  const cameBy = (via ?? kind) as LinkKind
  const [{ pass }, playerId] = [KINDS[cameBy], named ?? grant.playerId ?? null]
  if (!pass || !nightId) return null
  if (!pass.holds({ group, night: await readLinkNight(group.id, nightId, playerId), parts: [] })) return null
  const { where, select } = VIEWING_PLAYER
  const player = playerId
    ? await db().player.findFirst({ where: { ...where, groupId: group.id, id: playerId }, select })
    : null
  return playerId && !player ? null : { linkId, via: cameBy, nightId, roles: pass.roles, player }
}

async function viewerByPass(group: GroupRecord, rows: Link[], grants: LinkGrant[]): Promise<Viewer | null> {
  const checked = await Promise.all(
    grants.flatMap((grant) =>
      rows.filter(({ token }) => token === grant.token).map((row) => checkPass(group, row, grant)),
    ),
  )
  const held = checked.filter((pass) => pass !== null)
  const [latest] = held
  if (!latest) return null
  const passes = held.filter(({ player }) => player?.id === latest.player?.id)
  return { group, organizer: null, player: latest.player, linkId: latest.linkId, passes, submission: null }
}

/** Null both for a stranger and for a group that does not exist. */
export async function findViewer(
  { account, links, passes }: Grants,
  groupId: string,
): Promise<Viewer | null> {
  const tokens = [...links, ...passes].flatMap((grant) => (grant.groupId === groupId ? grant.token : []))
  const group = { select: GROUP_FIELDS }
  const ways = [
    ...(tokens.length > 0 ? [{ token: { in: tokens } }] : []),
    ...(account ? [{ account: accountWith(account) }] : []),
  ]
  if (ways.length === 0) return null
  const [organizer, rows] = await Promise.all([
    account &&
      db().organizer.findFirst({
        where: { groupId, account: accountWith(account) },
        select: { group, account: { select: PERSON_FIELDS }, player: VIEWING_PLAYER },
      }),
    db().link.findMany({
      where: { groupId, status: 'active', OR: ways },
      include: { group, player: VIEWING_PLAYER },
    }),
  ])

  const found = organizer?.group ?? rows[0]?.group
  if (!found) return null
  const phone = rows.find(({ kind, player }) => player && (kind === 'phone' || kind === 'personal'))
  if (!organizer && !phone) return viewerByPass(toGroupRecord(found), rows, passes)
  return {
    group: toGroupRecord(found),
    organizer: organizer?.account ?? null,
    player: phone?.player ?? organizer?.player ?? null,
    linkId: organizer ? null : (phone?.id ?? null),
    passes: null,
    submission: null,
  }
}
