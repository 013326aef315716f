import { formatDate, formatTime } from '@/lib/base/text/dates'
import { firstName, type Person } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import { bringsGift, type NightRecord, sharedNotesOf } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { describeCallingOff, describeWhen, eventNameOf, forWhom, whenAndWhose } from '@/lib/core/words/nights'
import type { SwapRecord } from '@/lib/features/schedule/queries'
import { groupLinkPath, groupPath, subRequestPath, swapPath, wishesPath } from '@/lib/web/paths'
import type { LetterContext } from './kind'

// Ready-written messages. Any of them may end up in a group chat, so none holds a personal link or an address.

/** More names or dates than this are no longer read. */
const MOST_LISTED = 16

type Named = Pick<GroupRecord, 'name'>
type AtNight = { group: Named; night: NightRecord; origin: string }

/** `link` is the night's invitation. */
export type Invited = { group: Named; night: NightRecord; link: string }

export function joinText(group: Named, origin: string, token: string): string {
  return `${group.name} has a site now, for our dates, subs and winners. Tap your name, once. No app, no password: ${origin}${groupLinkPath(token)}`
}

export function letMeInText(groupId: string, origin: string): string {
  return `I’m asking to be let in to our Bunco site. It’s one tap for our organizer: ${origin}${groupPath(groupId)}`
}

export function wishesText(group: Named, origin: string, token: string): string {
  return `Which months could you host ${group.name}? Pick your name and tell us: ${origin}${wishesPath(token)}`
}

/** The address is left out: the link gives it to whoever is coming. */
export function describeInvitation(group: Named, night: NightRecord): string {
  const [hostess] = night.hosts
  const theme = night.theme && ` The theme: ${night.theme}.`
  const gift = bringsGift(night) ? ' Bring a gift.' : ''
  const verb = traitsOf(night).isSpecial ? `has a ${night.kind}` : 'is'
  return `${group.name} ${verb} on ${describeWhen(night)}${hostess ? `, with ${hostess.name} hosting` : ''}.${theme}${gift} Are you coming? ${sharedNotesOf(night)}`.trim()
}

export function invitationText({ group, night, link }: Invited): string {
  return `${describeInvitation(group, night)} ${link}`
}

export function nudgeText({ night, link }: Invited, silent: Person[]): string {
  const who = silent.length > MOST_LISTED ? 'Everyone who hasn’t answered' : namesOf(silent)
  return `${who}: are you coming to ${traitsOf(night).hasGame ? 'Bunco' : 'the party'} on ${describeWhen(night)}? ${link}`
}

export function newDatesText(group: Named, nights: NightSummary[]): string {
  const style = new Set(nights.map(({ date }) => date.slice(0, 4))).size > 1 ? 'full' : 'day'
  const lines = nights.map(({ date, time, hosts: [hostess] }) =>
    [formatDate(date, style), formatTime(time), ...(hostess ? [hostess.name] : [])].join(', '),
  )
  const shown =
    lines.length > MOST_LISTED ? [...lines.slice(0, 3), 'and so on, until', ...lines.slice(-1)] : lines
  return [`New dates for ${group.name}:`, ...shown].join('\n')
}

/** The address is left out: it is for whoever accepts. */
export function subRequestText(
  { group, night, origin }: AtNight,
  forPlayer: Person | null,
  token: string | null,
): string {
  const reply = token
    ? `The first to say yes has the seat: ${origin}${subRequestPath(token)}`
    : 'Please let me know.'
  return `Can you sub${forWhom(forPlayer)} at ${group.name} on ${describeWhen(night)}? ${reply}`
}

export function cancellationText({ group, night }: Pick<LetterContext, 'group' | 'night'>): string {
  return describeCallingOff(eventNameOf(group, night), formatDate(night.date, 'day'), night)
}

export function subFoundText(night: NightSummary, sub: Person, forPlayer: Person | null): string {
  return `${sub.name} is playing${forWhom(forPlayer)} at Bunco on ${describeWhen(night)}.`
}

export function backedOutText({ night, origin }: AtNight, forPlayer: Person | null, token: string): string {
  return `I’m sorry, I can’t sub${forWhom(forPlayer)} on ${formatDate(night.date, 'day')} after all. The seat is open again: ${origin}${subRequestPath(token)}`
}

export function releaseText(night: NightSummary): string {
  return `Thank you for offering to sub on ${formatDate(night.date, 'day')}. The seat isn’t free after all, so you’re off the hook!`
}

export function describeSwapOffer({ offered, asked }: SwapRecord): string {
  return `Could we swap Bunco nights? You would host on ${formatDate(offered.date, 'day')}, and ${offered.hosts[0]?.name} on ${formatDate(asked.date, 'day')}.`
}

export function swapOfferText(swap: SwapRecord, origin: string, token: string): string {
  return `${describeSwapOffer(swap)} Answer here: ${origin}${swapPath(token)}`
}

export function swapText(nights: NightRecord[]): string {
  return `We’ve swapped! ${nights
    .toSorted((one, other) => one.date.localeCompare(other.date))
    .map((night) => `${whenAndWhose(night)}.`)
    .join(' ')}`
}

export function noSwapText(offered: NightSummary): string {
  return `I’m sorry, I can’t take your night on ${formatDate(offered.date, 'day')}.`
}

/** The exception: this goes to one person, from her organizer or by mail. */
export function personalLinkText(group: Named, player: { name: string }, link: string): string {
  return `Hi ${firstName(player.name)}! This is your own link to ${group.name}. No password needed, so keep it to yourself: ${link}`
}

export function organizerLinkText(group: Named, link: string): string {
  return `Will you help me organize ${group.name}? ${link}`
}
