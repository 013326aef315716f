import { formatDate } from '@/lib/base/text/dates'
import { listed } from '@/lib/base/text/words'
import { KINDS, type LinkKind } from '@/lib/core/links/kinds'
import type { Claim } from './claims'
import type { ListedPhone } from './queries'

function describeAnswers({ answers }: Claim, isComing: string): string {
  const said = (answer: boolean, words: string): string[] => {
    const days = answers.filter(({ coming }) => coming === answer).map(({ date }) => formatDate(date, 'day'))
    return days.length > 0 ? [`${words} on ${listed(days)}`] : []
  }
  return [...said(true, isComing), ...said(false, 'can’t come')].join(', but ')
}

export function describeClaim(claim: Claim): string {
  const { name, player, answers, hostsOn } = claim
  if (!player) return `${name} would like to join`
  if (answers.length > 0) return `${player.name} ${describeAnswers(claim, 'is coming')}`
  return `${player.name}${hostsOn ? `, who hosts on ${formatDate(hostsOn, 'day')},` : ''} is asking to be let in`
}

/** For the player whose name it is. */
export function describeOwnClaim(claim: Claim): string | undefined {
  return claim.answers.length > 0 ? `It said that you ${describeAnswers(claim, 'are coming')}.` : undefined
}

export const OTHER_PHONE_WORDS = {
  in: 'She is already in on another phone.',
  asking: 'More than one phone is asking under this name. Before you let one in, ask her when she tapped.',
}

/** A phone from before links had parents has none either, and came in at the moment that it was made. */
export function describePhone({ via, playerId, parent, createdAt, usedAt }: ListedPhone): string {
  if (via === null) return 'Signed in with her password'
  if (parent?.player && (parent.kind === 'phone' || parent.playerId !== playerId))
    return `Let in by ${parent.player.name}`
  if (!parent && usedAt && usedAt > createdAt) return 'Let in by an organizer'
  return `Came in by ${KINDS[via as LinkKind].called}`
}
