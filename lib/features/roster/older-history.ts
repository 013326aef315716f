// Entries from earlier releases do not say whose details they hold. That is worked out by reading back from today.
import type { HistoryEntry } from '@/lib/base/generated/client'

type Side = 'before' | 'after'

type HerNight = { id: string; atHome: boolean; isHers: boolean; place: string; directions: string }

const MERGED = 'merged with '

function subjectsFor(name: string): string[] {
  return [`${name}’s e-mail`, `${name}’s phone`, `${name}’s address`, `Paying ${name}`, `Texts to ${name}`]
}

/** Going back past this entry, which names are hers. Two players never have one name at the same time. */
function stepBack(names: Set<string>, unmerged: Set<string>, { subject, before, after }: HistoryEntry): void {
  const hold = (name: string, isHers: boolean): void => void (isHers ? names.add(name) : names.delete(name))
  if (before && after && subject === `${after}’s name`) hold(before, names.has(after))
  else if (before?.startsWith(MERGED)) unmerged.add(subject)
  else if (after?.startsWith(MERGED) && !unmerged.delete(subject))
    hold(subject, names.has(after.slice(MERGED.length)))
  else if (after === 'removed') names.delete(subject)
}

/** The values that are hers, among entries that are newest first. */
export function ownValuesInOlderEntries(
  entries: HistoryEntry[],
  player: { name: string; address: string },
  today: HerNight[],
): { id: number; side: Side }[] {
  const [names, unmerged, addresses] = [new Set([player.name]), new Set<string>(), new Set([player.address])]
  const nights = new Map(
    today.map((night) => [
      night.id,
      { ...night, values: night.atHome && night.isHers ? [night.place, night.directions] : [] },
    ]),
  )
  const isVenue = ({ subject }: HistoryEntry): boolean => subject === 'Place' || subject === 'Directions'
  const aboutHer = new Set<number>()
  for (const entry of entries) {
    const { id, subject, before, after } = entry
    const night = nights.get(entry.nightId ?? '')
    if (!night && [...names].flatMap(subjectsFor).includes(subject)) aboutHer.add(id)
    if (aboutHer.has(id) && subject.endsWith('’s address')) addresses.add(before ?? '').add(after ?? '')
    if (!night) stepBack(names, unmerged, entry)
    else if (subject === 'Hostess') night.isHers = names.has(before ?? '')
    else if (subject === 'Where') night.atHome = before === null
    else if (isVenue(entry) && night.atHome && night.isHers) night.values.push(after ?? '')
  }
  const isHers = (entry: HistoryEntry, value: string): boolean =>
    aboutHer.has(entry.id) ||
    (isVenue(entry) &&
      (addresses.has(value) || nights.get(entry.nightId ?? '')?.values.includes(value) === true))
  return entries.flatMap((entry) =>
    (['before', 'after'] as const).flatMap((side) => {
      const value = entry[side]
      return value && entry[`${side}Of`] === null && isHers(entry, value) ? { id: entry.id, side } : []
    }),
  )
}
