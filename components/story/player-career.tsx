import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Figures } from '@/components/ui/figures'
import { Badge } from '@/components/ui/notice'
import { Columns, Stack } from '@/components/ui/page'
import { FirstFew, LinkRow, Row, Rows } from '@/components/ui/rows'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { counted, ordinal } from '@/lib/base/text/words'
import { hasRounds } from '@/lib/bunco/cards'
import { amountOf } from '@/lib/core/words/cards'
import { atLeast, describeNights } from '@/lib/features/standings/words'
import type { PlayerNight, PlayerStory } from '@/lib/features/story/player'
import type { Poster } from '@/lib/features/story/posters'
import { nightPath } from '@/lib/web/paths'
import { PosterCard } from './poster-card'

const NIGHTS_SHOWN = 6
/** Eight years of a monthly group. */
const NIGHTS_ON_A_PAGE = 100

/** `skip` is how many of her latest nights are on earlier pages. */
export function PlayerCareer({
  story,
  currency,
  skip,
  poster,
}: {
  story: PlayerStory
  /** Null in a group with no money. */
  currency: string | null
  skip: number
  poster?: Poster
}): ReactNode {
  const { allTime, seasons, nights, bestWins, bestBuncos, streak, partner } = story
  // A group that only writes down its winners has no wins to show.
  const hasCards = nights.some((card) => hasRounds(card) || card.buncos > 0)
  const on = ({ night }: PlayerNight): string => formatDate(night.date, 'short')
  const rows = nights.slice(skip, skip + NIGHTS_ON_A_PAGE).map((card) => (
    <LinkRow
      key={card.night.id + card.player}
      href={nightPath(card.night)}
      title={
        <>
          {card.isTotals && 'Totals up to '}
          {on(card)} {!card.night.counts && <Badge>Just for fun</Badge>}
        </>
      }
      detail={[
        card.playedBy && `Played for her by ${card.playedBy}`,
        card.countedFor && `Counts for ${card.countedFor}`,
        hasRounds(card)
          ? amountOf('wins', card.wins)
          : card.points
            ? amountOf('points', card.points)
            : 'No card',
        card.buncos > 0 && amountOf('buncos', card.buncos),
        ...card.prizeNames,
        currency && card.winnings > 0 && formatMoney(card.winnings, currency),
      ]
        .filter(Boolean)
        .join(' · ')}
    />
  ))
  return (
    <Columns>
      <Stack>
        <Card title="All time">
          <Figures
            figures={{
              Nights: atLeast(allTime.nights, allTime.lacksNights),
              ...(hasCards && { Wins: allTime.wins, Buncos: allTime.buncos }),
              Prizes: allTime.prizes + allTime.seasonPrizes.length,
              ...(currency && { Winnings: formatMoney(allTime.winnings, currency) }),
              Hosted: allTime.hosted,
            }}
          />
        </Card>
        {bestWins && (
          <Card title="At her best">
            <Rows>
              <Row title={`${amountOf('wins', bestWins.wins)} in a night`} detail={on(bestWins)} />
              {bestBuncos && (
                <Row title={`${amountOf('buncos', bestBuncos.buncos)} in a night`} detail={on(bestBuncos)} />
              )}
              {streak > 1 && <Row title={`${streak} wins in a row`} detail="Her longest streak" />}
              {partner && (
                <Row
                  title={`Luckiest with ${partner.name}`}
                  detail={`They won ${partner.wins} of their ${partner.rounds} rounds together`}
                />
              )}
            </Rows>
          </Card>
        )}
        {seasons.length > 0 && (
          <Card title="Season by season">
            <Rows>
              {seasons.map(({ season, rank, ...career }) => (
                <Row
                  key={season.id}
                  title={rank ? `${season.name}: ${ordinal(rank)}` : season.name}
                  detail={[
                    describeNights(career) || [],
                    hasCards ? [amountOf('wins', career.wins), amountOf('buncos', career.buncos)] : [],
                    counted(career.prizes, 'prize'),
                    ...career.seasonPrizes.map((name) => `season’s ${name}`),
                    ...(currency ? [formatMoney(career.winnings, currency)] : []),
                    `hosted ${career.hosted}`,
                  ]
                    .flat()
                    // A figure stays beside its word. Two words together could be wider than a phone with large text.
                    .map((words) => words.replace(/(\d) | (\d)/, '$1\u00A0$2'))
                    .join(' · ')}
                />
              ))}
            </Rows>
          </Card>
        )}
      </Stack>
      <Stack>
        <Card title="Her nights">
          <FirstFew rows={rows} shown={skip > 0 ? NIGHTS_ON_A_PAGE : NIGHTS_SHOWN} more="Earlier nights" />
          {nights.length > skip + NIGHTS_ON_A_PAGE && (
            <ButtonLink look="quiet" href={`?skip=${skip + NIGHTS_ON_A_PAGE}`}>
              Before those
            </ButtonLink>
          )}
        </Card>
        {poster && <PosterCard title="Her year, as a picture" poster={poster} />}
      </Stack>
    </Columns>
  )
}
