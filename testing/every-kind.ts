import { db } from '@/lib/base/db/client'
import { authorize, holderProofAt } from '@/lib/core/access/access'
import { createPass, messagesLink, signLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { confirmationToken } from '@/lib/features/accounts/confirming'
import { setUpToken } from '@/lib/features/accounts/organizer-links'
import { resetToken } from '@/lib/features/accounts/resets'
import { replaceCalendarToken } from '@/lib/features/calendar/mutations'
import { createOrganizerLink } from '@/lib/features/groups/organizers'
import { roomToken } from '@/lib/features/play/room-code'
import { updatePlayer } from '@/lib/features/roster/mutations'
import { listSwaps, swapOfferToken, wishesToken } from '@/lib/features/schedule/queries'
import { createSwap } from '@/lib/features/schedule/swaps'
import { writePublicLink } from '@/lib/features/story/mutations'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { addFundraiser } from './fundraiser'
import { makeGroup } from './group'
import { groupToken, invitationToken, mailedToken, newBrowser } from './links'

/** A live link of each kind, in a group where Ann hosts tonight, has a number and takes Venmo, and Cat and Dot want subs. */
export async function makeEveryKind() {
  const group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  const [organizer, { ids }] = [await group.manage(), group]
  const ann = { name: 'Ann', email: 'ann@example.com', phone: '312-555-0177', address: '1 Elm St' }
  await updatePlayer(organizer, { ...ann, playerId: ids.Ann, role: 'member' })
  await group.givePayNames('Ann', { venmo: 'Ann-Park' })
  const night = await group.addNight(group.today, { directions: 'Gate code 1234' })
  await createSwap(
    await night.access('run-night'),
    (await group.addNight(group.inDays(30), { hostessId: ids.Bea })).id,
  )
  const [swap] = await listSwaps(await group.member())
  const [request] = [await night.askSubs('Cat', 'Zoe'), await night.askSubs('Dot', 'Yan')]
  const dots = await openLink(
    await mailedToken(group, 'Dot', 'own-invitation', night.id),
    'answer-invitation',
  )
  await replaceCalendarToken(authorize(await group.as('Bea'), 'choose-own-reminders'))
  await createOrganizerLink(organizer, 'Una')
  await writePublicLink(organizer, true)
  const row = (kind) => db().link.findFirstOrThrow({ where: { groupId: group.id, kind } })
  const [calendar, room] = [
    await row('calendar'),
    await roomToken(await night.access('see-night'), await night.read()),
  ]
  const tokens = {
    group: await groupToken(group),
    personal: group.grants.Bea.links[0].token,
    invitation: await invitationToken(group, night),
    'sub-request': request,
    'open-sub-request': (
      await findOpenRequest(holderProofAt(dots, { player: dots.owner, isKnown: true }, null), ids.Dot)
    ).token,
    room,
    calendar: calendar.token,
    'sign-up': (await addFundraiser(group, group.inDays(50))).token,
    standings: (await row('standings')).token,
    organizer: (await row('organizer')).token,
    'set-up': await setUpToken(),
    address: group.id,
    phone: (await newBrowser(group).pick('Cat')).row.token,
    pass: (await createPass(await openLink(room, 'enter-room'), ids.Bea)).token,
    messages: (await messagesLink(db(), { groupId: group.id, id: ids.Bea }, 'mail')).token,
    'sign-in': await mailedToken(group, 'Bea', 'sign-in'),
    hosting: await mailedToken(group, 'Ann', 'hosting', night.id),
    'own-invitation': await mailedToken(group, 'Bea', 'own-invitation', night.id),
    'calendar-night': signLink('calendar-night', calendar, night.id, calendar.id),
    'own-sub-request': await mailedToken(
      group,
      'Zoe',
      'own-sub-request',
      (await night.read()).requests[0].id,
    ),
    'swap-offer': await swapOfferToken(swap),
    'own-swap-offer': await mailedToken(group, 'Bea', 'own-swap-offer', swap.id),
    wishes: await wishesToken(organizer),
    'stop-mail': await mailedToken(group, 'Bea', 'stop-mail'),
    reset: resetToken(group.account),
    confirm: confirmationToken(group.account),
  }
  return { group, night, tokens }
}
