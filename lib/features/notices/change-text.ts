// News as one message that a person sends.
import { db } from '@/lib/base/db/client'
import type { Access } from '@/lib/core/access/access'
import type { NightRecord } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { isExpected } from '@/lib/core/told/facts'
import { chatPathOf } from '@/lib/features/invitations/queries'
import type { FollowUpText } from './kind'
import { leftToPeople, needsTheChat, readNewsToPassOn } from './news'
import { asksAgain, describeNews } from './news-words'

type General = Pick<FollowUpText, 'title' | 'message'>

/** For whoever knew otherwise. Where nobody did, `general` is there for her to share if she likes. */
export async function findChangeText(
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
  const link = said.some(({ truth }) => truth.on && isExpected(truth) && !truth.isUsualSub)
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
    manualMessage: {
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
export async function findWholeChangeText(
  access: Access<'see-group'>,
  nights: NightRecord[],
  origin: string,
  general: General,
): Promise<FollowUpText | undefined> {
  const text = await findChangeText(access, nights, origin, general)
  return text?.manualMessage ? { ...text, message: `${general.message}\n\n${text.message}` } : text
}
