import { db } from '@/lib/base/db/client'
import { hashPassword } from '@/lib/base/secrets/passwords'
import { holderProof } from '@/lib/core/access/access'
import { createPass, nightLink, personalLink } from '@/lib/core/links/make-link'
import { openGroupAddress, openLink } from '@/lib/core/links/open-link'
import { createCollection } from '@/lib/features/collections/mutations'
import { createOrganizerLink } from '@/lib/features/groups/organizers'
import { askByName } from '@/lib/features/joining/coming-in'
import { replaceLink } from '@/lib/features/joining/ending'
import { mergePlayers } from '@/lib/features/merging/mutations'
import { setScorekeeper } from '@/lib/features/nights/mutations'
import { createPlayers, setRetired, updatePlayer } from '@/lib/features/roster/mutations'
import { listLinks } from '@/lib/features/roster/queries'
import { createDishes } from '@/lib/features/schedule/preparations'
import { listSwaps, swapOfferToken, wishesToken } from '@/lib/features/schedule/queries'
import { cookieFor } from '@/testing/direct'
import { makeFullGroup } from '@/testing/full-group'
import { contacts } from '@/testing/group'
import { groupToken, invitationToken, newBrowser } from '@/testing/links'
import { addPhoto } from '@/testing/photo'

/** A full group with a game under way tonight, and one of each kind of viewer. */
async function makeCast() {
  const group = await makeFullGroup()
  const { id: groupId, ids, grants } = group
  const access = await group.manage()
  await createPlayers(access, { people: contacts('Xia', 'Rae', 'Pam', 'Xi'), role: 'sub' })
  const [xia, rae, pam, xi] = await Promise.all(
    ['Xia', 'Rae', 'Pam', 'Xi'].map((name) => db().player.findFirst({ where: { groupId, name } })),
  )
  const [raes, pams] = [await personalLink(db(), rae), await personalLink(db(), pam)]
  await mergePlayers(access, { keptId: xia.id, goneId: xi.id })
  await createOrganizerLink(access, 'Una')

  const night = await group.addNight(group.today, { place: '1 Elm St' })
  await updatePlayer(access, {
    playerId: ids.Ann,
    role: 'member',
    name: 'Ann',
    email: 'ann@example.com',
    phone: '312-555-0177',
    address: '1 Elm St',
  })
  await night.standIn({ playerId: ids.Zoe })
  const pass = await group.answerLink(await night.askSubs('Dot'), 'Xia')
  await createDishes(await night.access('run-night'), ['Salad'])
  await setScorekeeper(await night.access('keep-score', 'Bea'), true)
  await night.draw()
  await addPhoto(night)
  await setRetired(access, rae.id, true)
  await replaceLink(access, pam.id)

  const [cat, waiting] = [await newBrowser(group).pick('Cat'), await newBrowser(group).pick('Cat')]

  const first = (table, where = {}) => db()[table].findFirst({ where: { groupId, ...where } })
  const holding = ({ token }) => ({ links: [{ groupId, token }] })
  const [swap] = await listSwaps(await group.member())
  const named = {
    invitation: first('link', { kind: 'organizer' }),
    season: first('season', { name: '2025' }),
    champion: first('champion'),
    entry: first('payment', { kind: 'other' }),
    import: first('import'),
    merge: first('merge'),
    collection: first('collection', { kind: 'gift' }),
    tickets: first('collection', { kind: 'fundraiser' }),
    gala: first('night', { kind: 'fundraiser' }),
    draw: first('draw'),
    handOver: first('cashHandOver'),
    share: createCollection(access, {
      kind: 'share',
      name: 'The party',
      each: 100,
      collectorId: ids.Dot,
    }).then((id) => ({ id })),
    photo: first('photo', { nightId: night.id }),
    claim: waiting.row,
    phone: cat.row,
    newcomer: askByName(holderProof(await openGroupAddress(groupId), null, null), 'Una', {}),
    dish: first('dish', { nightId: night.id }),
  }
  const room = await nightLink(db(), 'room', { groupId, id: night.id })
  const inRoom = await createPass(await openLink(room.token, 'enter-room'), ids.Ann)
  return {
    ids: {
      ...ids,
      group: groupId,
      account: group.account.id,
      night: night.id,
      swap: swap.id,
      coming: swap.offered.id,
      later: swap.asked.id,
      ...Object.fromEntries(
        await Promise.all(Object.entries(named).map(async ([name, row]) => [name, (await row).id])),
      ),
    },
    viewers: {
      O: [grants.Olive],
      H: [grants.Ann, ids.Ann],
      K: [grants.Bea, ids.Bea],
      M: [holding(cat.row), ids.Cat],
      S: [grants.Zoe, ids.Zoe],
      U: [grants.Yan, ids.Yan],
      R: [{ passes: [pass] }, xia.id],
      Q: [{ passes: [{ groupId, token: inRoom.token }] }, ids.Ann],
      s: [{}],
      w: [holding(waiting.row), ids.Cat],
      r: [holding(raes), rae.id],
      p: [holding(pams), pam.id],
    },
    sharedLinks: [
      `/hello/${await groupToken(group)}`,
      `/night/${await invitationToken(group, swap.offered)}`,
      `/swap/${await swapOfferToken(swap)}`,
      `/months/${await wishesToken(access)}`,
    ],
    otherLinks: [
      `/room/${room.token}`,
      `/sub/${(await first('link', { kind: 'sub-request', nightId: night.id })).token}`,
      `/fundraiser/${(await first('link', { kind: 'sign-up' })).token}`,
      `/standings/${(await first('link', { kind: 'standings' })).token}`,
    ],
    personalLinks: (await listLinks(access)).map(({ token }) => token),
  }
}

/** In lower case are the outsiders: a stranger, a waiting phone, a retired player, a replaced link, the operator and the other group's organizer. */
export async function makeTwoGroups() {
  const [ours, theirs] = [await makeCast(), await makeCast()]
  await db().$executeRaw`UPDATE "Player" SET name = 'Theirs ' || name WHERE "groupId" = ${theirs.ids.group}`
  await db().account.updateMany({ data: { passwordHash: await hashPassword('three dice') } })
  const { id, passwordVersion } = await db().account.create({
    data: {
      name: 'Opal',
      email: 'opal@example.com',
      passwordHash: await hashPassword('three dice'),
      isOperator: true,
    },
  })
  const viewers = await Promise.all(
    Object.entries({ ...ours.viewers, x: [{ account: { id, passwordVersion } }], o: theirs.viewers.O }).map(
      async ([letter, [grants, me = ours.ids.Dot]]) => ({ letter, me, cookie: await cookieFor(grants) }),
    ),
  )
  return {
    ours: ours.ids,
    theirs: theirs.ids,
    viewers,
    personalLinks: ours.personalLinks,
    sharedLinks: ours.sharedLinks,
    otherLinks: ours.otherLinks,
  }
}
