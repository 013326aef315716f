import { counted } from '@/lib/base/text/words'
import { likelyRounds, likelyTables } from '@/lib/bunco/checks'
import type { NightRecord } from '@/lib/core/records/night'
import { cardsToCheck } from '@/lib/core/records/night-results'

/** Something about the night that, were it so, would make the cards add up. `fields` are the sheet's that say so. */
export type MixUp = { question: string; yes: string; fields: { rounds?: string; tables?: string } }

export function likelyMixUps(night: NightRecord): MixUp[] {
  const toCheck = cardsToCheck(night)
  const [rounds, tables] = [likelyRounds(toCheck), likelyTables(toCheck)]
  return [
    rounds !== null && {
      question: `Did you play ${counted(rounds, 'round')}?`,
      yes: `Yes, ${counted(rounds, 'round')}`,
      fields: { rounds: `${rounds}` },
    },
    tables !== null && {
      question: `Did you ${night.rules.partners ? 'take turns sitting out,' : 'play'} at ${counted(tables, 'table')}?`,
      yes: night.rules.partners ? 'Yes, we sat out' : `Yes, ${counted(tables, 'table')}`,
      fields: { tables: `${tables}` },
    },
  ].filter((mixUp) => mixUp !== false)
}
