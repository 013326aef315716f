import type { Transaction } from '@/lib/base/db/client'
import { NO_TOTALS, sameTotals, scoreFrom, type Totals } from '@/lib/bunco/cards'
import type { NightAccess } from '@/lib/core/access/access'
import {
  attendeeKey,
  changeNight,
  requireMayScore,
  requireOwnCard,
  startScoring,
} from '@/lib/core/changes/change-night'
import { writeRounds } from '@/lib/core/changes/rounds'
import { writeTraveler } from '@/lib/core/changes/traveler'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { totalsToSave } from '@/lib/core/records/night-results'
import { describeScore } from '@/lib/core/words/cards'
import { writeTableLimit } from '@/lib/features/lineup/table-limit'
import type { Sheet, TypedTotals } from './schema'

export type SavedTotals = {
  /** By player: each card's version now. */
  versions: Record<string, number>
  /** By player: why her card was not saved. The other cards were. */
  unsaved: Record<string, string>
}

export async function writeTotals(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  source: 'hostess' | 'player',
  cards: Record<string, TypedTotals>,
): Promise<SavedTotals> {
  const result: SavedTotals = { versions: {}, unsaved: {} }
  const replaced: Record<string, Totals | null> = {}
  const said = (totals: Totals): string | undefined =>
    sameTotals(totals, NO_TOTALS) ? undefined : describeScore(scoreFrom({ [source]: totals }, night.rounds))

  for (const [playerId, { version, ...typed }] of Object.entries(cards)) {
    const attendee = attendeeOf(night, playerId)
    if (!attendee) {
      result.unsaved[playerId] = 'She has just been taken off the list of who is playing.'
      continue
    }
    const stored = attendee.sources[source] ?? NO_TOTALS
    const saved = attendee.saved[source] ?? { version: 0, by: '' }
    result.versions[playerId] = saved.version
    if (sameTotals(typed, stored)) continue
    if (version !== saved.version) {
      const change = said(stored) ? `saved ${said(stored)}` : 'cleared this card'
      result.unsaved[playerId] = `${saved.by} ${change} while you were typing. Save again to use yours.`
      continue
    }

    const key = { ...attendeeKey(night, playerId), source }
    const data = { ...typed, version: version + 1, writtenBy: access.actor }
    await tx.scorecard.upsert({
      where: { groupId_nightId_playerId_source: key },
      create: { ...key, ...data },
      update: data,
    })
    result.versions[playerId] = data.version
    replaced[`${playerId} ${source}`] = attendee.sources[source] ?? null
    const subject = `${attendee.player.name}’s ${source === 'player' ? 'own totals' : 'card'}`
    await recordHistory(tx, access, { subject, before: said(stored), after: said(typed) })
  }
  await noteWrite(tx, access, 'card', night.id, replaced)
  return result
}

function cardsToSave(night: NightRecord, cards: Sheet['cards'], tables?: number | null): Sheet['cards'] {
  return Object.fromEntries(
    Object.entries(cards).map(([playerId, typed]) => [
      playerId,
      totalsToSave(night, playerId, typed, tables),
    ]),
  )
}

async function writeGhostWins(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  ghostWins: number[],
): Promise<void> {
  await tx.night.update({ where: { id: night.id }, data: { ghostWins } })
  const said = (wins: number[]): string | undefined => wins.join(', ') || undefined
  await recordHistory(tx, access, {
    subject: 'Ghosts’ wins',
    before: said(night.ghostWins),
    after: said(ghostWins),
  })
}

export function writeSheet(
  access: NightAccess<'record-night'>,
  { rounds, tables, ghostWins, traveler, cards }: Sheet,
): Promise<SavedTotals> {
  return changeNight(access, ['open'], async (tx, night) => {
    if (Object.keys(cards).length > 0 || traveler) await startScoring(tx, night)
    if (rounds !== undefined) await writeRounds(tx, access, night, rounds)
    if (tables !== undefined) await writeTableLimit(tx, access, night, tables)
    if (ghostWins !== undefined) await writeGhostWins(tx, access, night, ghostWins)
    const played = { ...night, rounds: rounds ?? night.rounds }
    if (traveler !== undefined) await writeTraveler(tx, access, played, traveler)
    return writeTotals(tx, access, played, 'hostess', cardsToSave(night, cards, tables))
  })
}

export function writeOwnTotals(
  access: NightAccess<'write-own-card'>,
  cards: Record<string, TypedTotals>,
): Promise<SavedTotals> {
  return changeNight(access, ['open'], async (tx, night) => {
    requireOwnCard(access, night, Object.keys(cards))
    requireMayScore(access, night)
    await startScoring(tx, night)
    return writeTotals(tx, access, night, 'player', cardsToSave(night, cards))
  })
}
