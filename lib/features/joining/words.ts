import { fromDateColumn } from '@/lib/base/db/dates'
import type { Link } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import { KINDS, type LinkKind } from '@/lib/core/links/kinds'
import type { Claim } from './queries'

export function describeClaim({ name, player, answer }: Claim, readerId: string | undefined): string {
  if (!player) return `${name} would like to join`
  if (player.id === readerId) return 'Is this you, on another phone?'
  if (!answer) return `${player.name} is asking to be let in`
  return `${player.name} ${answer.playing ? 'is coming' : 'can’t come'} on ${formatDate(fromDateColumn(answer.date), 'day')}`
}

export function describePhone({ via }: Link): string {
  return via === null ? 'Signed in with her password' : `Came in by ${KINDS[via as LinkKind].called}`
}
