import { LIMITS } from '@/lib/base/settings/limits'
import { commonest } from '@/lib/base/spreadsheets/columns'
import { formatDate } from '@/lib/base/text/dates'
import { personKey } from '@/lib/base/text/names'
import { counted } from '@/lib/base/text/words'
import { type Totals, TOTALS_FIELDS, totalsFrom } from '@/lib/bunco/cards'
import { complain, type Findings, remark } from './findings'
import type { PlacedCard } from './results-sheet'

/** A season's totals have no `date`. */
export type DatedCard = PlacedCard & { date: string | null }

/** Hardly anyone wins more rounds than this in a night. */
export const MOST_LIKELY_WINS = 24

function roundsOn({ wins, losses, satOut }: Totals): number {
  return (wins ?? 0) + (losses ?? 0) + (satOut ?? 0)
}

/** One card for each player. Her wins may come from one grid, her Buncos from another and her prizes from a third. */
function putTogether(cards: DatedCard[], findings: Findings): DatedCard[] {
  const kept = new Map<string, DatedCard>()
  for (const card of cards) {
    const { name, spot, date } = card
    const twin = kept.get(personKey(name))
    if (!twin) {
      kept.set(personKey(name), card)
      continue
    }
    const inBoth = TOTALS_FIELDS.filter((field) => twin[field] !== null && card[field] !== null)
    if (inBoth.some((field) => twin[field] !== card[field]))
      complain(
        findings,
        spot,
        `${name} has two different cards${date ? ` for ${formatDate(date, 'short')}` : ''}.`,
      )
    else if (inBoth.length > 0) remark(findings, 'notes', spot, ` repeats ${name}’s card, which counts once.`)
    kept.set(personKey(name), {
      ...twin,
      ...totalsFrom((field) => twin[field] ?? card[field]),
      prizes: [...new Set([...twin.prizes, ...card.prizes])],
      isHostess: twin.isHostess || card.isHostess,
    })
  }
  // A grid of Buncos often has a 0 for someone who was away.
  const wasThere = (card: DatedCard): boolean =>
    card.winsColumn !== undefined ||
    card.isHostess ||
    card.prizes.length > 0 ||
    card.wins !== null ||
    TOTALS_FIELDS.some((field) => card[field])
  return [...kept.values()].filter(wasThere)
}

/** One night's cards, each once. A card with more rounds than the night had is a question. */
export function checkedNight(parts: DatedCard[], usualRounds: number, findings: Findings): DatedCard[] {
  const cards = putTogether(parts, findings)
  const { value = 0, count } = commonest(cards.filter(({ losses }) => losses !== null).map(roundsOn))
  const rounds = count > 1 && value <= 2 * MOST_LIKELY_WINS ? Math.max(value, usualRounds) : usualRounds
  for (const card of cards) {
    const { name, spot, date, wins, losses, buncos, points, satOut, winsColumn: column } = card
    const tooMany = [
      (wins ?? 0) > rounds && counted(wins ?? 0, 'win'),
      (losses ?? 0) > rounds && `${losses} losses`,
      count > 2 && roundsOn(card) > rounds && `${roundsOn(card)} rounds`,
    ].find(Boolean)
    if (wins === null && (losses !== null || satOut || (!points && buncos !== null)))
      complain(findings, { ...spot, column }, `${name}’s wins are blank. Type them, even if it’s 0.`)
    else if (date && roundsOn(card) > LIMITS.rounds)
      complain(findings, spot, `${name}’s card has more than ${LIMITS.rounds} rounds.`)
    else if (date && tooMany)
      remark(findings, 'questions', spot, `: did ${name} really have ${tooMany} in one night?`)
  }
  return cards
}
