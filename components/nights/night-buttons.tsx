import {
  BellRing,
  ClipboardPen,
  Dices,
  DoorOpen,
  Hand,
  HandCoins,
  type LucideIcon,
  Shuffle,
  Trophy,
  Users,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Link } from '@/components/ui/link'
import { ActionButton } from '@/components/ui/submit'
import { listed } from '@/lib/base/text/words'
import { isBlank } from '@/lib/bunco/cards'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { attendeeOf, hasSaidNo, isScoredAtTables, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { cardAt, cardsAt } from '@/lib/core/records/night-results'
import { isForCorrection } from '@/lib/core/records/night-summary'
import { tonightOrToday } from '@/lib/core/words/nights'
import { keepScore } from '@/lib/features/nights/actions'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = { viewer: Viewer; night: NightRecord }

const NAMES_SHOWN = 12

function CardsIn({ night }: Pick<Props, 'night'>): ReactNode {
  const missing = night.attendees
    .filter((attendee) => isBlank(cardAt(attendee, night.rounds)))
    .map(({ player }) => player.name)
  const cardsIn = night.attendees.length - missing.length
  if (cardsIn === 0) return null
  return (
    <p>
      <strong>
        {missing.length === 0
          ? 'All the cards are in.'
          : `${cardsIn} of ${night.attendees.length} cards ${cardsIn === 1 ? 'is' : 'are'} in.`}
      </strong>
      {missing.length > 0 && missing.length <= NAMES_SHOWN && ` Still missing: ${listed(missing)}.`}
    </p>
  )
}

function Scorekeeping({ viewer, night }: Props): ReactNode {
  const isKeeper = night.scorekeeper !== null && night.scorekeeper.id === viewer.player?.id
  const mayOffer =
    !night.reopened &&
    allowedAt(viewer, night, 'keep-score') &&
    !allowedAt(viewer, night, 'record-night') &&
    !(viewer.player && hasSaidNo(night, viewer.player))
  return (
    <>
      {night.scorekeeper && <p>{isKeeper ? 'You are' : `${night.scorekeeper.name} is`} keeping score.</p>}
      {(isKeeper || mayOffer) && (
        <ActionButton
          action={keepScore}
          values={{ ...nightFields(night), stop: isKeeper ? 'yes' : undefined }}
          look="quiet"
        >
          {isKeeper
            ? 'Stop keeping score'
            : night.date < viewer.group.today
              ? 'I’ll enter the cards'
              : `I’m keeping score ${tonightOrToday(night)}`}
        </ActionButton>
      )}
    </>
  )
}

type Job = { page: string; label: string; Icon: LucideIcon }

/** The first is what she most likely came for. */
function jobsFor({ viewer, night }: Props): Job[] {
  const records = allowedAt(viewer, night, 'record-night') !== null
  const mayScore = records || !isForCorrection(night, viewer.group)
  const atTables = isScoredAtTables(night)
  const seated = attendeeOf(night, viewer.player?.id) !== undefined
  const hasCard = seated && mayScore && allowedAt(viewer, night, 'write-own-card') !== null
  return [
    traitsOf(night).hasSignUp &&
      !night.scoringStarted &&
      allowedAt(viewer, night, 'work-the-door') !== null && {
        page: 'door',
        label: 'The door list',
        Icon: DoorOpen,
      },
    records &&
      !traitsOf(night).hasHostess &&
      !night.scoringStarted && { page: 'players', label: 'Tick who is here', Icon: Users },
    atTables && mayScore && { page: 'play', label: seated ? 'My table' : 'The tables', Icon: BellRing },
    records &&
      (atTables
        ? { page: 'tables', label: 'Run the game', Icon: Shuffle }
        : { page: 'cards', label: 'Enter the cards', Icon: ClipboardPen }),
    records &&
      !atTables &&
      cardsAt(night).some(isBlank) && { page: 'winners', label: 'Just the winners', Icon: Hand },
    hasCard && { page: 'my-card', label: 'My scorecard', Icon: Dices },
    records && !night.scoringStarted && { page: 'tables', label: 'Run the game on phones', Icon: BellRing },
    records && night.prizePlan.buyIn > 0 && { page: 'money', label: 'Who has paid', Icon: HandCoins },
    night.scoringStarted && {
      page: 'prizes',
      label: records ? 'Prizes and closing' : 'Who’s ahead',
      Icon: Trophy,
    },
  ].filter((job) => job !== false)
}

/** Each is the page on which a night is scored that way. */
const SCORING_WAYS = ['cards', 'winners', 'tables'] as const
type ScoringWay = (typeof SCORING_WAYS)[number]

export function scoringWayOf(night: NightRecord): ScoringWay | undefined {
  if (!night.scoringStarted) return undefined
  return night.round > 0 ? 'tables' : night.winnersNamed ? 'winners' : 'cards'
}

/** Until the scoring has begun, the usual way takes the place of all three. */
function leadingWith(usualWay: ScoringWay, jobs: Job[]): Job[] {
  const isWay = ({ page }: Job): boolean => SCORING_WAYS.some((way) => way === page)
  const [first, usual] = [jobs.find(isWay), jobs.find(({ page }) => page === usualWay)]
  return usual ? jobs.flatMap((job) => (job === first ? usual : isWay(job) ? [] : job)) : jobs
}

/** What this viewer does next at an open night. */
export function NightButtons({ viewer, night, usualWay }: Props & { usualWay?: ScoringWay }): ReactNode {
  if (night.status !== 'open') return null
  const jobs = jobsFor({ viewer, night })
  const [first, ...others] = usualWay && !night.scoringStarted ? leadingWith(usualWay, jobs) : jobs
  return (
    <>
      {allowedAt(viewer, night, 'record-night') && !isScoredAtTables(night) && <CardsIn night={night} />}
      {first && (
        <ButtonLink href={nightPath(night, first.page)}>
          <first.Icon /> {first.label}
        </ButtonLink>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {others.map(({ page, label, Icon }) => (
          <Link
            key={page}
            href={nightPath(night, page)}
            className="flex grow basis-[max(6rem,40%)] flex-col items-center gap-1 rounded-2xl bg-blush px-1.5 py-2.5 text-center leading-tight font-semibold text-berry hover:brightness-95"
          >
            <Icon className="size-6" /> {label}
          </Link>
        ))}
      </div>
      <Scorekeeping viewer={viewer} night={night} />
    </>
  )
}
