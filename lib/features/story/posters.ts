import { formatDate } from '@/lib/base/text/dates'
import { firstName } from '@/lib/base/text/names'
import { counted, namesOf, ordinal } from '@/lib/base/text/words'
import { hasPlayed } from '@/lib/bunco/standings'
import { podiumOf } from '@/lib/bunco/story'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import type { SeasonResult } from '@/lib/core/records/season-result'
import { amountOf } from '@/lib/core/words/cards'
import { titleOf } from '@/lib/core/words/nights'
import { type CoverName, coverOf } from '@/lib/features/covers/covers'
import { coverPicture } from '@/lib/features/covers/drawings'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { sortedNames } from '@/lib/features/prizes/words'
import { describeLead, describeNights } from '@/lib/features/standings/words'
import type { PlayerStory } from './player'

/** One line of a picture for the chat. `faces` are names. */
export type PosterLine = { label: string; text: string; faces: string[] }

/** What a phone draws, over a cover. It never has money or an address, since it may be passed on. */
export type Poster = {
  cover: { src: string; ground: string; shade: string }
  above: string
  title: string
  lines: PosterLine[]
}

function poster(cover: CoverName, above: string, title: string, lines: PosterLine[]): Poster {
  const { svg, ...picture } = coverPicture(cover)
  return { cover: picture, above, title, lines }
}

const MOST_LINES = 8

export function winnersPoster(group: GroupRecord, night: NightRecord): Poster | undefined {
  const lines = wonPrizes(night)
    .slice(0, MOST_LINES)
    .map(({ prize, outcome, winners }) => ({
      label: prize.name,
      text: winners,
      faces: sortedNames(night, outcome.winners),
    }))
  if (lines.length === 0) return undefined
  return poster(
    coverOf(night),
    `${group.name} · ${formatDate(night.date, 'short').replaceAll(' ', '\u00A0')}`,
    titleOf(night),
    lines,
  )
}

export function championPoster(group: GroupRecord, { season, members }: SeasonResult): Poster {
  const lines = podiumOf(members).map(({ rank, players }) => ({
    label: `${rank === 1 ? 'Champion' : ordinal(rank)} · ${describeLead(players[0], season.rankBy)}`,
    text: namesOf(players),
    faces: players.map(({ name }) => name),
  }))
  return poster('fireworks', group.name, `The ${season.name} season`, lines)
}

/** Her latest season in which she played. */
export function yearPoster(group: GroupRecord, { player, seasons }: PlayerStory): Poster | undefined {
  const year = seasons.find(hasPlayed)
  if (!year) return undefined
  const { season, rank, wins, buncos, prizes, hosted } = year
  const line = (label: string, ...parts: (string | false)[]): PosterLine => ({
    label,
    text: parts.filter(Boolean).join(' · '),
    faces: [],
  })
  const lines = [
    {
      label: rank ? `${ordinal(rank)} in the standings` : 'One of us',
      text: player.name,
      faces: [player.name],
    },
    line('At the table', wins > 0 && amountOf('wins', wins), buncos > 0 && amountOf('buncos', buncos)),
    line('Took home', prizes > 0 && counted(prizes, 'prize')),
    line('Came to', describeNights(year), hosted > 0 && `hosted ${hosted}`),
  ]
  return poster(
    'dice',
    group.name,
    `${firstName(player.name)}’s ${season.name}`,
    lines.filter(({ text }) => text),
  )
}
