import type { Transaction } from '@/lib/base/db/client'
import { foldTable, type PlayEvent, seatsOfKey } from '@/lib/bunco/play'
import { peopleIn, tableFrom } from '@/lib/bunco/seating'
import type { NightAccess } from '@/lib/core/access/access'
import { recordHistory } from '@/lib/core/history/record-history'
import { EVENT_FIELDS, type StoredEvent, toStoredEvent } from '@/lib/core/records/play-log'
import { storedRules } from '@/lib/core/records/stored-json'
import { ROLL_WORDS } from '@/lib/core/words/cards'
import { playerName, teamName } from './words'

/** For a round that is over, or a result that is given again: who had won and rolled Buncos before these taps, and after. */
export async function recordCorrection(
  tx: Transaction,
  access: NightAccess,
  seated: string,
  fresh: StoredEvent[],
): Promise<void> {
  const { groupId, nightId } = access
  const rules = storedRules.parse((await tx.night.findUniqueOrThrow({ where: { id: nightId } })).rules)
  const { round = 0, table = 0 } = fresh[0] ?? {}
  const seats = seatsOfKey(seated)
  const rows = await tx.playEvent.findMany({
    where: { groupId, nightId, round, table },
    select: EVENT_FIELDS,
    orderBy: { sequence: 'asc' },
  })
  const players = await tx.player.findMany({ where: { groupId, id: { in: peopleIn(seats) } } })
  const names = { names: Object.fromEntries(players.map(({ id, name }) => [id, name])) }
  function said(events: PlayEvent[]): string {
    const { reports, taps } = foldTable(tableFrom(seats), events, rules)
    const rolls = taps.flatMap((tap) =>
      tap.kind === 'roll' ? `${ROLL_WORDS[tap.result]} by ${playerName(names, seats[tap.seat - 1])}` : [],
    )
    const results = reports.map(({ teams, winner }) => `${teamName(names, teams[winner])} won`)
    return [results.join(', but another phone says ') || 'no result', ...rolls].join('; ')
  }
  const all = rows.map(toStoredEvent)
  await recordHistory(tx, access, {
    subject: `Round ${round}, table ${table}`,
    before: said(all.filter(({ id }) => !fresh.some((event) => event.id === id))),
    after: said(all),
  })
}
