import { Crown } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card, SURFACE } from '@/components/ui/card'
import { Face } from '@/components/ui/face'
import { Figures } from '@/components/ui/figures'
import { byName } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import { isBlank } from '@/lib/bunco/cards'
import { highlightsOf } from '@/lib/bunco/highlights'
import { rollOffsForPlaces } from '@/lib/bunco/season-prizes'
import { sumOf } from '@/lib/bunco/sum'
import { championsOf, progressOf, type SeasonResult } from '@/lib/core/records/season-result'
import { atLeast, describeLead } from '@/lib/features/standings/words'
import { describeHighlight } from '@/lib/features/story/words'

export function ChampionBanner({ result }: { result: SeasonResult }): ReactNode {
  const champions = championsOf(result)
  const [first] = champions
  if (!first) return null
  return (
    <section
      aria-label="Champion"
      className={`${SURFACE} flex break-inside-avoid flex-col items-center gap-2 bg-honey! pips px-4 py-8 text-center print:py-4`}
    >
      <Crown className="size-16 animate-pop rounded-full bg-gold p-3 text-on-gold" />
      <p className="font-semibold">
        {champions.length > 1 ? 'A dead heat! Your champions' : 'Your champion'}
      </p>
      <h2 className="text-4xl">{namesOf(champions)}</h2>
      <p>
        {describeLead(first, result.season.rankBy)}
        {champions.length > 1 && ' each'}
        {rollOffsForPlaces(result.settlement).some(({ prize }) => prize.id === 'champion') &&
          ', and the roll-off'}
      </p>
    </section>
  )
}

export function SeasonFigures({ result }: { result: SeasonResult }): ReactNode {
  const { nights, totalsUntil } = progressOf(result)
  const cards = result.played.flatMap((night) => night.cards)
  return (
    <Figures
      figures={{
        [nights === 1 && !totalsUntil ? 'Night' : 'Nights']: atLeast(nights, Boolean(totalsUntil)),
        ...(!cards.every(isBlank) && { Buncos: sumOf(cards, ({ buncos }) => buncos) }),
        Prizes: sumOf(cards, ({ prizes }) => prizes),
      }}
    />
  )
}

export function Highlights({ result: { members, played } }: { result: SeasonResult }): ReactNode {
  const highlights = highlightsOf(members, played)
  return (
    <Card title="Everyone’s moment">
      <ul className="grid gap-x-6 sm:grid-cols-2 print:grid-cols-2">
        {members.toSorted(byName).map(({ player, name }) => {
          const highlight = highlights.get(player)
          return (
            highlight && (
              <li key={player} aria-label={name} className="flex break-inside-avoid gap-3 py-2">
                <Face name={name} />
                <p>
                  <strong className="block font-display text-lg">{name}</strong>
                  {describeHighlight(highlight)}
                </p>
              </li>
            )
          )
        })}
      </ul>
    </Card>
  )
}
