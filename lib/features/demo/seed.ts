import { Temporal } from 'temporal-polyfill'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { DemoEntries, EncodedPhoto } from '@/lib/base/runtime/runtime'
import { newToken } from '@/lib/base/secrets/tokens'
import { datesOf, monthsFrom } from '@/lib/bunco/dates'
import { USUAL_TIME } from '@/lib/bunco/presets'
import { authorize, authorizeAt, holderProof } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { type Grants, NO_GRANTS } from '@/lib/core/access/grants'
import type { Viewer } from '@/lib/core/access/viewer'
import { openLink } from '@/lib/core/links/open-link'
import { forEachText } from '@/lib/core/records/night-texts'
import { createAccount } from '@/lib/features/accounts/mutations'
import { setUpToken } from '@/lib/features/accounts/organizer-links'
import { createGroup } from '@/lib/features/groups/mutations'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { markArrivalsSeen } from '@/lib/features/joining/admitting'
import { comeInByOwnLink } from '@/lib/features/joining/coming-in'
import { createNight } from '@/lib/features/nights/mutations'
import type { NightDetails } from '@/lib/features/nights/schema'
import { writeTreasurer } from '@/lib/features/paying/mutations'
import { createPhoto } from '@/lib/features/photos/mutations'
import { createPlayers } from '@/lib/features/roster/mutations'
import { listLinks, type PlayerLink } from '@/lib/features/roster/queries'
import { goAway, invite, openFundraiser, type SampleNight, sayMaybe, writeToEveryone } from './coming-nights'
import { keepTheKitty, wrapUpSeasons } from './money'
import { playAndClose, sendSub } from './nights'
import { BY_PHONE, contactFor, MEMBERS, SUBS, THEMES } from './people'
import { seededRandom } from './seeded-random'

const SEED = 21
const THURSDAY = 4

function required<T>(value: T | null | undefined): T {
  if (value == null) throw new Error('The sample group is incomplete')
  return value
}

function secondThursday(month: Temporal.PlainYearMonth): string {
  return required(
    datesOf({ ...monthsFrom(`${month}`, month.month), on: { weekday: THURSDAY, nth: 2 }, skipMonths: [] })[0],
  )
}

/** Fills an empty database with three seasons, through the same mutations that the pages call. */
export async function seedDemo(timeZone: string, photos: EncodedPhoto[]): Promise<DemoEntries> {
  const organizer = { ...contactFor(required(MEMBERS[0])), password: newToken() }
  await createAccount({ ...organizer, invitation: await setUpToken() }, null)
  const account = await db().account.findUniqueOrThrow({ where: { email: organizer.email } })
  const groupId = await createGroup(
    account,
    { name: 'Maple Street Bunco', timeZone, preset: 'cow-a-bunco', people: MEMBERS.map(contactFor) },
    null,
  )

  const viewerWith = async (grants: Grants): Promise<Viewer> => required(await findViewer(grants, groupId))
  const viewerOf = ({ token }: PlayerLink): Promise<Viewer> =>
    viewerWith({ ...NO_GRANTS, links: [{ groupId, token }] })
  const grants = { ...NO_GRANTS, account: { id: account.id, passwordVersion: account.passwordVersion } }
  const access = authorize(await viewerWith(grants), 'manage-group')
  await reviseGroupRules(access, { prizePlan: { ...access.group.prizePlan, buyIn: 600, unit: 100 } })
  await createPlayers(access, {
    people: SUBS.map((name) => ({ ...contactFor(name), byPhone: name === BY_PHONE })),
    role: 'sub',
  })

  const links = await listLinks(access)
  const subs = links.filter(({ role }) => role === 'sub')
  const member = (turn: number): PlayerLink =>
    required(links.find(({ name }) => name === MEMBERS[turn % MEMBERS.length]))
  for (const { token } of links.slice(0, -4)) {
    const link = required(await openLink(token, 'come-in'))
    await comeInByOwnLink(holderProof(link, link.owner && { player: link.owner, isKnown: true }, null), {})
  }
  await markArrivalsSeen(access, now())

  async function addNight(date: string, turn: number, special?: Partial<NightDetails>): Promise<SampleNight> {
    const { id } = member(turn)
    const place = `${100 + 12 * (turn % MEMBERS.length)} Maple Street`
    const theme = THEMES[Number(date.slice(5, 7)) - 1] ?? ''
    const details = {
      date,
      time: USUAL_TIME,
      hostessId: id,
      coHostessIds: [],
      atHome: true,
      place,
      directions: '',
      ...forEachText(() => ''),
      theme,
      cover: '' as const,
      kind: 'game' as const,
      ...special,
    }
    return { nightId: await createNight(access, details), hostess: await viewerOf(member(turn)) }
  }

  const randomBelow = seededRandom(SEED)
  const thisMonth = Temporal.PlainDate.from(access.group.today).toPlainYearMonth()
  const monthsPlayed = 24 + thisMonth.month - 1
  for (let monthsAgo = monthsPlayed; monthsAgo > 0; monthsAgo--) {
    // Counted back from tonight's hostess, who is the second on the list.
    const { hostess, nightId } = await addNight(
      secondThursday(thisMonth.subtract({ months: monthsAgo })),
      37 - monthsAgo,
    )
    await playAndClose(hostess, nightId, subs, randomBelow, monthsAgo <= 3)
    if (monthsAgo % 4 === 1)
      await createPhoto(
        await authorizeAt(hostess, nightId, 'keep-photo'),
        required(photos[monthsAgo % photos.length]),
      )
  }

  const tonight = await addNight(access.group.today, 1)
  const sub = required(subs[0])
  await sendSub(tonight.hostess, tonight.nightId, sub, member(11))
  await invite(tonight, [3, 4, 5, 6, 7, 8, 9].map(member))
  const next = await addNight(secondThursday(thisMonth.add({ months: 1 })), 4)
  await invite(next, [5, 6, 8, 9, 11].map(member))
  await writeToEveryone(next, 'Bring a white elephant gift, and park on the street.')
  await sayMaybe(await viewerOf(member(7)), next.nightId, 'I may be 20 minutes late.')
  await goAway(await viewerWith(grants), member(9).id, sub.id)
  for (const months of [2, 3]) await addNight(secondThursday(thisMonth.add({ months })), 3 + months)
  await addNight(secondThursday(thisMonth.add({ months: 4 })), 7, {
    kind: 'party',
    theme: 'Our birthday party',
  })
  const gala = await addNight(secondThursday(thisMonth.add({ months: 5 })), 8, {
    kind: 'fundraiser',
    theme: 'Bunco for the food bank',
    atHome: false,
    place: 'The Legion Hall',
  })
  await openFundraiser(gala)

  const treasurer = member(3)
  await writeTreasurer(access, treasurer.id)
  await wrapUpSeasons(await viewerWith(grants))
  await keepTheKitty(await viewerWith(grants), {
    treasurer,
    honoured: member(2),
    stillHolding: [10, 11].map(member),
  })

  const entries = [
    ['hostess', member(1)],
    ['member', member(2)],
    ['sub', sub],
  ] as const
  return { groupId, organizer, players: entries.map(([role, { name, token }]) => ({ role, name, token })) }
}
