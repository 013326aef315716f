import { db } from '@/lib/base/db/client'
import type { Contact } from '@/lib/base/text/contact'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { readReachable } from '@/lib/core/outbox/reach'
import { type NightRecord, notHeardFrom } from '@/lib/core/records/night'
import { isHost, readCalendar } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { listRoster } from '@/lib/core/roster/queries'
import { isExpected } from '@/lib/core/told/facts'
import { type Errand, readNewsToPassOn } from '@/lib/features/chasing/errands'
import { leftToPeople, needsTheChat } from '@/lib/features/chasing/news'
import { chatPathOf } from '@/lib/features/invites/queries'
import { findRecap, recapText } from '@/lib/features/story/recap'
import { asksAgain, describeNews } from './news-words'
import {
  cancellationText,
  invitationText,
  newDatesText,
  noSwapText,
  nudgeText,
  releaseText,
  swapText,
} from './texts'

/** With nobody in `to`, it is for the chat. With `siteTells`, the site is telling all whom it concerns. */
export type FollowUpText = {
  title: string
  message: string
  to: Contact[]
  siteTells?: boolean
  /** Subs and guests who must hear it too, and are not in the chat. */
  outsiders?: string[]
  errand?: Errand
}

type General = Pick<FollowUpText, 'title' | 'message'>

async function contactsOf(
  access: Access<'see-group'>,
  people: Pick<Person, 'id'>[],
): Promise<(Contact & Person)[]> {
  return (await listRoster(access)).filter(
    ({ id, retiredAt }) => !retiredAt && id !== access.playerId && people.some((person) => person.id === id),
  )
}

/** News goes by hand only to those whom the site cannot tell. */
async function recipientsOf(
  access: Access<'see-group'>,
  people: Pick<Person, 'id'>[],
): Promise<Pick<FollowUpText, 'to' | 'siteTells'>> {
  const [contacts, reachable] = [await contactsOf(access, people), await readReachable(db(), access.groupId)]
  const to = contacts.filter(({ id }) => !reachable.has(id))
  return { to, siteTells: contacts.length > 0 && to.length === 0 }
}

async function nightWithId({ group }: Access<'see-group'>, id = ''): Promise<NightRecord | undefined> {
  return (await readNights(db(), group, { ids: [id] }))[0]
}

/** For whoever knew otherwise. Where nobody did, `general` is there for her to share if she likes. */
async function findChangeText(
  access: Access<'see-group'>,
  nights: NightRecord[],
  origin: string,
  general?: General,
): Promise<FollowUpText | undefined> {
  const news = await readNewsToPassOn(
    access,
    nights.map(({ id }) => id),
  )
  const [left, [night]] = [await leftToPeople(access.group, news), nights]
  const said = left.length > 0 ? left : news
  const [first] = said
  if (!night) return undefined
  if (!first) return general && { ...general, to: [] }

  const isOff = said.every(({ differences }) => differences.includes('off'))
  const question = said.some(asksAgain) ? ' Members, can you come on the new date?' : ''
  const link = said.some(({ truth }) => truth.on && isExpected(truth))
    ? ` ${origin}${await chatPathOf(access, (said.find(({ truth }) => truth.on) ?? first).night)}`
    : ''
  const players = await db().player.findMany({
    where: { id: { in: left.map(({ playerId }) => playerId) } },
    orderBy: { name: 'asc' },
  })
  // A guest's number is only for those who run her night.
  const runs = (id: string | null): boolean =>
    access.accountId !== null ||
    left.some((each) => each.night.id === id && isHost(each.night, access.playerId))
  const to = players.map(({ name, role, guestNightId, email, phone }) =>
    role === 'guest' && !runs(guestNightId) ? { name, email: null, phone: null } : { name, email, phone },
  )
  const isForChat = await needsTheChat(left)
  return {
    title: isOff ? 'Tell everyone it’s off' : (general?.title ?? 'Tell everyone what changed'),
    message: `${await describeNews(access.group, said, { forChat: true })}${question}${link}`,
    errand: {
      about: 'change',
      night,
      nights: [...new Map(said.map((each) => [each.night.id, each.night])).values()],
    },
    siteTells: left.length === 0,
    to: isForChat ? [] : to,
    outsiders: isForChat ? players.flatMap(({ role, name }) => (role === 'member' ? [] : name)) : [],
  }
}

/** By itself, news of the one night that someone knew of would read as if only that had changed. */
async function findWholeChangeText(
  access: Access<'see-group'>,
  nights: NightRecord[],
  origin: string,
  general: General,
): Promise<FollowUpText | undefined> {
  const text = await findChangeText(access, nights, origin, general)
  return text?.errand ? { ...text, message: `${general.message}\n\n${text.message}` } : text
}

/** Undefined where there is nothing to say. */
export async function findErrandText(
  access: Access<'see-group'>,
  errand: Errand,
  origin: string,
): Promise<FollowUpText | undefined> {
  const { about, night } = errand
  const invited = { group: access.group, night, link: origin + (await chatPathOf(access, night)) }
  switch (about) {
    case 'change':
      return findChangeText(access, [night], origin)
    case 'invitation':
      return { title: 'Invite everyone', message: invitationText(invited), to: [], errand }
    case 'nudge': {
      const silent = await contactsOf(access, notHeardFrom(night))
      return silent.length > 0
        ? { title: 'Nudge them', message: nudgeText(invited, silent), to: silent, errand }
        : undefined
    }
    case 'recap':
      return {
        title: 'Share the winners',
        message: recapText(access.group, night, await findRecap(access, night), invited.link),
        to: [],
        errand,
      }
  }
}

/** The text that follows a change, and whom it concerns. `other` is the other night of a swap. */
export async function findFollowUpText(
  access: Access<'see-group'>,
  night: NightRecord,
  origin: string,
  about = '',
  other = '',
): Promise<FollowUpText | undefined> {
  const { group } = access
  if (night.status === 'cancelled')
    return findChangeText(access, [night], origin, {
      title: 'Tell everyone it’s off',
      message: cancellationText({ group, night }),
    })
  if (about === 'release')
    return findChangeText(access, [night], origin, {
      title: 'Let your sub know',
      message: releaseText(night),
    })
  if (about === 'no-swap') {
    const offered = await nightWithId(access, other)
    return (
      offered && {
        title: 'Let her know',
        message: noSwapText(offered),
        ...(await recipientsOf(access, offered.hosts.slice(0, 1))),
      }
    )
  }
  if (about === 'new-dates') {
    const planned = (await readCalendar(db(), group)).filter(({ status }) => status === 'planned')
    const general = { title: 'Tell everyone the new dates', message: newDatesText(group, planned) }
    return findWholeChangeText(access, [night], origin, general)
  }
  const swapped = about === 'swap' && (await nightWithId(access, other))
  if (swapped) {
    const general = { title: 'Swapped! Tell everyone', message: swapText([night, swapped]) }
    return findWholeChangeText(access, [night, swapped], origin, general)
  }
  const invitation = await findErrandText(access, { about: 'invitation', night }, origin)
  return about ? ((await findChangeText(access, [night], origin)) ?? invitation) : invitation
}
