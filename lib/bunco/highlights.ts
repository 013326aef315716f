import { cardsPlayed, type SeasonNight, type Standing, hasPlayed } from './standings'
import { highest } from './story'

export type Highlight =
  | {
      kind:
        | 'champion'
        | 'most-buncos'
        | 'every-night'
        | 'travelers'
        | 'prizes'
        | 'buncos'
        | 'wins'
        | 'rounds'
        | 'nights'
      count: number
    }
  | { kind: 'best-night' | 'bunco-night'; count: number; date: string }

/** Everything true and kind that can be said of her season, most special first. */
function candidatesFor(member: Standing, members: Standing[], nights: SeasonNight[]): Highlight[] {
  const cards = nights.flatMap((night) =>
    cardsPlayed(night)
      .filter(({ player, sub, isTotals }) => player === member.player && !sub && !isTotals)
      .map((card) => ({ ...card, date: night.date })),
  )
  const [bestNight] = highest(
    cards.filter(({ wins, losses }) => wins > losses),
    ({ wins }) => wins,
  )
  const [buncoNight] = highest(cards, ({ buncos }) => (buncos > 1 ? buncos : 0))
  const all: (Highlight | false | undefined)[] = [
    member.rank === 1 && { kind: 'champion', count: member.wins },
    highest(members, ({ buncos }) => buncos).includes(member) && {
      kind: 'most-buncos',
      count: member.buncos,
    },
    bestNight && { kind: 'best-night', count: bestNight.wins, date: bestNight.date },
    buncoNight && { kind: 'bunco-night', count: buncoNight.buncos, date: buncoNight.date },
    nights.length > 1 &&
      cards.length === nights.length && {
        kind: 'every-night',
        count: nights.length,
      },
    member.travelers > 0 && { kind: 'travelers', count: member.travelers },
    member.prizes > 0 && { kind: 'prizes', count: member.prizes },
    member.buncos > 0 && { kind: 'buncos', count: member.buncos },
  ]
  return all.flatMap((highlight) => highlight || [])
}

/** One for every member who played, repeating a kind as little as it can. */
export function highlightsOf(members: Standing[], nights: SeasonNight[]): Map<string, Highlight> {
  const chosen = new Map<string, Highlight>()
  const timesUsed = ({ kind }: Highlight): number =>
    kind === 'champion' ? 0 : [...chosen.values()].filter((other) => other.kind === kind).length
  for (const member of members.filter(hasPlayed)) {
    const [best] = candidatesFor(member, members, nights).sort(
      (one, other) => timesUsed(one) - timesUsed(other),
    )
    const rounds = member.wins + member.losses
    const plain: Highlight = member.lacksLosses
      ? { kind: 'wins', count: member.wins }
      : rounds > 0
        ? { kind: 'rounds', count: rounds }
        : { kind: 'nights', count: member.nights }
    chosen.set(member.player, best ?? plain)
  }
  return chosen
}
