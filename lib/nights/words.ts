import { roomFor } from '@/lib/bunco/tables'
import { counted, listed } from '@/lib/text/words'
import type { NightRecord, NightSeat } from './record'
import type { NightSummary } from './summary'

export function describeHosts({ hosts }: NightSummary): string {
  return hosts.length === 0 ? 'No hostess yet' : `Hosted by ${listed(hosts.map(({ name }) => name))}`
}

/** "11 players: 3 tables, with 1 ghost." */
export function describeRoom({ seats, tableLimit }: NightRecord): string {
  const players = counted(seats.length, 'player')
  if (seats.length < 2) return `${players}. It takes two to play.`
  const { tables, ghosts, sittingOut } = roomFor(seats.length, tableLimit)
  if (sittingOut > 0)
    return `${players}: ${counted(tables, 'table')}, with ${sittingOut} sitting out in turn.`
  return `${players}: ${counted(tables, 'table')}, ${ghosts > 0 ? `with ${counted(ghosts, 'ghost')}` : 'no ghosts'}.`
}

/** Null for a member in her own seat. */
export function describeStandIn({ role, forPlayer }: Pick<NightSeat, 'role' | 'forPlayer'>): string | null {
  if (forPlayer) return `sub for ${forPlayer.name}`
  return role === 'member' ? null : role
}
