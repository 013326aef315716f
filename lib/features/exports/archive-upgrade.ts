import { todayIn } from '@/lib/base/text/dates'
import { covers } from '@/lib/bunco/dates'
import type { ArchiveRow, ArchiveTables } from './archive-format'
import { withOwnPrices } from './archive-upgrade-money'

// What an older archive leaves unsaid is worked out as the database's migrations do it.

/** An archive whose nights do not say whether they were reopened has it in their history. */
function withReopenings(tables: ArchiveTables): ArchiveTables {
  const reopened = new Set(
    tables.HistoryEntry?.filter(({ subject, after }) => subject === 'The night' && after === 'reopened').map(
      ({ nightId }) => nightId,
    ),
  )
  const wasReopened = ({ id, status }: ArchiveRow): boolean => status !== 'closed' && reopened.has(id)
  return {
    ...tables,
    Night: (tables.Night ?? []).map((night) => ({ reopened: wasReopened(night), ...night })),
  }
}

function venueOf({ place, scoringStartedAt }: ArchiveRow, address: unknown): ArchiveRow {
  if (typeof place !== 'string' || place === '') return { atHome: true, directions: '' }
  const rest =
    typeof address === 'string' && address !== '' && place.startsWith(address)
      ? place.slice(address.length)
      : null
  if (rest === null || !/^($|[\s,;.(-])/.test(rest)) return { atHome: false, directions: '' }
  if (scoringStartedAt !== null) return { atHome: true, directions: '' }
  return {
    atHome: true,
    place: address,
    directions: rest.replace(/^[\s,;.-]+/, '').replace(/^\(([^()]*)\)$/, '$1'),
  }
}

/** A place is the hostess's home if it is blank, or is her address with or without directions after it. */
function withVenues(tables: ArchiveTables): ArchiveTables {
  const addresses = new Map(tables.Player?.map(({ id, address }) => [id, address]))
  const hostesses = new Map(
    tables.Host?.filter(({ lead }) => lead).map(({ nightId, playerId }) => [nightId, playerId]),
  )
  return {
    ...tables,
    Night: (tables.Night ?? []).map((night) =>
      'atHome' in night ? night : { ...night, ...venueOf(night, addresses.get(hostesses.get(night.id))) },
    ),
  }
}

/** A season that is over keeps its champion. It went by every prize won, unless some card had the figure that it ranks by. */
function rankedByOf(season: ArchiveRow, { Night = [], Seat = [], Scorecard = [] }: ArchiveTables): unknown {
  const dates = { from: `${season.startsOn}`, to: `${season.endsOn}` }
  const counted = new Set(
    Night.filter(
      ({ counts, status, reopened, date }) =>
        counts && (status === 'closed' || reopened) && covers(dates, `${date}`),
    ).map(({ id }) => id),
  )
  if (counted.size === 0 || (season.plannedEnd === null && dates.to >= todayIn('UTC'))) return null
  const seatOf = ({ nightId, playerId }: ArchiveRow): string => `${nightId} ${playerId}`
  const played = new Set(Seat.filter(({ nightId, playing }) => playing && counted.has(nightId)).map(seatOf))
  const hasFigure = ({ wins, marks, buncos }: ArchiveRow): boolean =>
    wins != null || /[WL]/.test(`${marks}`) || (season.rankBy === 'buncos' && Number(buncos) > 0)
  return season.rankBy !== 'prizes' && Scorecard.some((card) => played.has(seatOf(card)) && hasFigure(card))
    ? season.rankBy
    : 'every-prize'
}

function withRankings(tables: ArchiveTables): ArchiveTables {
  return {
    ...tables,
    Season: (tables.Season ?? []).map((season) =>
      'rankedBy' in season ? season : { ...season, rankedBy: rankedByOf(season, tables) },
    ),
  }
}

/** Until the first score, every seat was an answer for the night's present date. */
function withAnswers(tables: ArchiveTables): ArchiveTables {
  const nights = new Map(tables.Night?.map((night) => [night.id, night]))
  const answers = (tables.Seat ?? []).flatMap(
    ({ nightId, playerId, playing, forPlayerId, plusOnes = 0, answeredAt }) => {
      const { date, scoringStartedAt } = nights.get(nightId) ?? {}
      if (!answeredAt && scoringStartedAt !== null) return []
      return {
        nightId,
        playerId,
        date,
        coming: playing,
        forPlayerId,
        plusOnes,
        at: answeredAt ?? `${date}T00:00:00`,
      }
    },
  )
  return { ...tables, Answer: answers }
}

export function upToDate(tables: ArchiveTables, version: number): ArchiveTables {
  const filled = withRankings(withVenues(withReopenings(tables)))
  const priced = version < 2 ? withOwnPrices(filled) : filled
  return version < 3 ? withAnswers(priced) : priced
}
