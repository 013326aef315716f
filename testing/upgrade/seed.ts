import { newBackupKey } from '@/lib/base/backup/encryption'
import { db } from '@/lib/base/db/client'
import { hashPassword } from '@/lib/base/secrets/passwords'
import { authorize } from '@/lib/core/access/access'
import { createLink, personalLink } from '@/lib/core/links/make-link'
import { confirmationToken } from '@/lib/features/accounts/confirming'
import { replaceCalendarToken } from '@/lib/features/calendar/mutations'
import { claimPlayer, createOrganizerLink } from '@/lib/features/groups/organizers'
import { answerClaim } from '@/lib/features/joining/admitting'
import { mergePlayers } from '@/lib/features/merging/mutations'
import { createPlayers } from '@/lib/features/roster/mutations'
import { claimDish } from '@/lib/features/schedule/preparations'
import { listSwaps, swapOfferToken, wishesToken } from '@/lib/features/schedule/queries'
import { makeFullGroup } from '../full-group'
import { contacts } from '../group'
import { groupToken, invitationToken, mailedToken, newBrowser } from '../links'
import { RENEE, seasonNamed, seedFinishedSeason, seedThisSeason, seedWinnersOnlySeason } from './seed-games'
import { seedMessages } from './seed-messages'
import { seedMoney } from './seed-money'

/**
 * An evening in the full group's Chicago. It is far off, since a browser drops a cookie that is dated in its past,
 * but before 2038, when next-auth's count of seconds overflows.
 */
export const MOMENT = '2037-12-11T02:00:00Z'

export const PASSWORD = 'three dice'

async function seedAccounts(group) {
  const passwordHash = await hashPassword(PASSWORD)
  const add = (data) => db().account.create({ data: { ...data, passwordHash } })
  await db().backupPlan.create({ data: { key: await newBackupKey() } })
  await claimPlayer(await group.manage(), group.ids[RENEE])
  await createOrganizerLink(await group.manage(), 'Una')
  return {
    organizer: await db().account.update({
      where: { id: group.account.id },
      data: { email: 'olive@example.org', passwordHash, isOperator: true },
    }),
    // Her password is the one that gets reset, since that would end the organizer's saved sign-in.
    forgetful: await add({ name: 'Bea', email: 'bea@example.org' }),
    unconfirmed: await add({ name: 'Vera', email: 'vera@example.org', confirmed: false }),
  }
}

/** Adds Mae and Nan, and merges a second Mae into the first. Answers with the link that the second had. */
async function seedSubs(group) {
  const access = await group.manage()
  await createPlayers(access, { people: contacts('Mae', 'May', 'Nan'), role: 'sub' })
  const [mae, may, nan] = await db().player.findMany({
    where: { name: { in: ['Mae', 'May', 'Nan'] } },
    orderBy: { name: 'asc' },
  })
  Object.assign(group.ids, { Mae: mae.id, Nan: nan.id })
  const { token } = await personalLink(db(), may)
  await mergePlayers(access, { keptId: mae.id, goneId: may.id })
  return token
}

/** A phone that waits, one that was turned down, and one that is an account's and gets notifications. */
async function seedPhones(group, night) {
  await newBrowser(group).claim('Cat', night)
  await answerClaim(await group.manage(), (await newBrowser(group).claim('Dot', night)).linkId, 'no')
  const { id: accountId } = await db().account.findFirstOrThrow({ where: { name: 'Vera' } })
  const { id: linkId } = await createLink(db(), 'phone', {
    groupId: group.id,
    playerId: group.ids.Mae,
    accountId,
  })
  await db().pushSubscription.updateMany({ where: { playerId: group.ids.Mae }, data: { linkId } })
}

/** The full group, with two finished seasons, money of each kind, a game under way, and two seats on offer next week. */
export async function seedSite() {
  const group = await makeFullGroup()
  const mergedToken = await seedSubs(group)
  await seedWinnersOnlySeason(group)
  await seedFinishedSeason(group)
  const { party, signUp } = await seedMoney(group)
  const tonight = await seedThisSeason(group)
  const { organizer, forgetful, unconfirmed } = await seedAccounts(group)
  await replaceCalendarToken(authorize(await group.as('Bea'), 'choose-own-reminders'))
  const dish = await db().dish.findFirstOrThrow()
  await claimDish(await group.nightAt(dish.nightId).access('bring-something', 'Bea'), dish.id, true)

  await seedMessages(group, await group.addNight(group.inDays(14)))
  const nextWeek = await group.addNight(group.inDays(7), { theme: 'Luau' })
  await nextWeek.askSubs('Dot', 'Zoe')
  await nextWeek.askSubs('Cat', 'Yan')

  const home = `/groups/${group.id}`
  const pathOf = ({ id }) => `${home}/nights/${id}`
  const nights = await db().night.findMany({ orderBy: { date: 'asc' } })
  const access = await group.manage()
  const [swap] = await listSwaps(await group.member())
  await seedPhones(group, nextWeek)
  return {
    groupId: group.id,
    ids: group.ids,
    names: (await db().player.findMany({ orderBy: { name: 'asc' } })).map(({ name }) => name),
    organizer: organizer.email,
    forgetful: forgetful.email,
    seasonId: (await seasonNamed('2036')).id,
    tonightId: tonight.id,
    nextWeekId: nextWeek.id,
    home,
    tonight: pathOf(tonight),
    nextWeek: pathOf(nextWeek),
    party: pathOf(party),
    closed: nights.filter(({ status }) => status === 'closed').map(pathOf),
    links: {
      hello: `/hello/${await groupToken(group)}`,
      invite: `/night/${await invitationToken(group, nextWeek)}`,
      ownInvitationPath: `/night/${await mailedToken(group, 'Bea', 'own-invitation', nextWeek.id)}`,
      seeSwap: `/swap/${await swapOfferToken(swap)}`,
      acceptSwap: `/swap/${await mailedToken(group, swap.asked.hosts[0].name, 'own-swap-offer', swap.id)}`,
      months: `/months/${await wishesToken(access)}`,
      fundraiser: `/fundraiser/${signUp.token}`,
      places: `/fundraiser/${signUp.token}?party=${signUp.party}`,
      confirm: `/confirm/${confirmationToken(unconfirmed)}`,
      merged: `/join/${mergedToken}`,
    },
  }
}
