import { randomBelow } from '@/lib/base/chance'
import { covers, monthOf } from '@/lib/bunco/dates'
import { assignHostesses, repeatOrder } from '@/lib/bunco/hosting'
import { shuffled } from '@/lib/bunco/seating'
import { type Access, reachingNight } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockNight } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import {
  coHostessesOf,
  isAhead,
  isTurnAtHosting,
  needsHostess,
  type NightSummary,
  readCalendar,
} from '@/lib/core/records/night-summary'
import { readSeasons, requireSeason } from '@/lib/core/records/season'
import { readRotaMembers } from './queries'

/** Fills the season's coming nights that need a hostess, and answers with how many it filled and how many are left. */
export function fillRota(
  access: Access<'manage-group'>,
  seasonId: string,
  how: 'fairly' | 'as-before',
): Promise<{ filled: number; left: number }> {
  return changeGroup(access, async (tx, group) => {
    const seasons = await readSeasons(tx, group.id)
    const season = requireSeason(seasons, seasonId)
    const all = (await readCalendar(tx, group)).filter(isTurnAtHosting)
    const isOpen = (night: NightSummary): boolean => needsHostess(night) && isAhead(night, group.today)
    const inSeason = all.filter(({ date }) => covers(season, date))
    // A past night that had no hostess is marked as taken, so that nobody is given it.
    const nights = inSeason.map((night) => ({
      month: monthOf(night.date),
      hostess: isOpen(night) ? null : (night.hosts[0]?.id ?? ''),
    }))
    const earlier = all.filter(({ date }) => date < season.from)
    // Shuffled, so that ties do not always fall on the same people.
    const members = shuffled(await readRotaMembers(tx, group.id), randomBelow)
      .filter(({ excused }) => !excused)
      .map((member) => ({
        ...member,
        earlierTurns: earlier.filter(({ hosts }) => hosts[0]?.id === member.id).length,
      }))

    const before = seasons.find((other) => earlier.some(({ date }) => covers(other, date)))
    const order = earlier
      .filter(({ date }) => before && covers(before, date))
      .map(({ hosts }) => hosts[0]?.id ?? null)
    const rota = how === 'fairly' ? assignHostesses(nights, members) : repeatOrder(nights, members, order)

    let filled = 0
    for (const [index, summary] of inSeason.entries()) {
      const hostess = rota[index]
      if (!hostess || !isOpen(summary)) continue
      const atNight = reachingNight(access, summary.id)
      await reviseNight(tx, atNight, await lockNight(tx, atNight), {
        hostIds: [hostess, ...coHostessesOf(summary)],
      })
      filled += 1
    }
    return { filled, left: inSeason.filter(isOpen).length - filled }
  })
}
