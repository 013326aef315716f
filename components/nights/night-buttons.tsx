import { BellRing, ClipboardPen, Dices, HandCoins, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink, ButtonRow } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/submit'
import { allowedAt } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import { isBlank } from '@/lib/bunco/cards'
import { keepScore } from '@/lib/nights/actions'
import { type NightRecord, seatOf } from '@/lib/nights/record'
import { cardAt } from '@/lib/nights/results'
import { nightFields, nightPath } from '@/lib/site/paths'
import { listed } from '@/lib/text/words'

type Props = { viewer: Viewer; night: NightRecord }

const NAMES_SHOWN = 12

function CardsIn({ night }: Pick<Props, 'night'>): ReactNode {
  const missing = night.seats
    .filter((seat) => isBlank(cardAt(seat, night.rounds)))
    .map(({ player }) => player.name)
  const cardsIn = night.seats.length - missing.length
  if (cardsIn === 0) return null
  return (
    <p>
      <strong>
        {missing.length === 0
          ? 'All the cards are in.'
          : `${cardsIn} of ${night.seats.length} cards ${cardsIn === 1 ? 'is' : 'are'} in.`}
      </strong>
      {missing.length > 0 && missing.length <= NAMES_SHOWN && ` Still missing: ${listed(missing)}.`}
    </p>
  )
}

function Scorekeeping({ viewer, night }: Props): ReactNode {
  const isKeeper = night.scorekeeper !== null && night.scorekeeper.id === viewer.player?.id
  const mayOffer = allowedAt(viewer, night, 'keep-score') && !allowedAt(viewer, night, 'record-night')
  return (
    <>
      {night.scorekeeper && <p>{isKeeper ? 'You are' : `${night.scorekeeper.name} is`} keeping score.</p>}
      {(isKeeper || mayOffer) && (
        <ActionButton
          action={keepScore}
          values={{ ...nightFields(night), stop: isKeeper ? 'yes' : undefined }}
          look="quiet"
        >
          {isKeeper ? 'Stop keeping score' : 'I’m keeping score tonight'}
        </ActionButton>
      )}
    </>
  )
}

/** What this viewer does next at an open night. */
export function NightButtons({ viewer, night }: Props): ReactNode {
  if (night.status !== 'open') return null
  const records = allowedAt(viewer, night, 'record-night')
  const atTables = night.round > 0 && !night.onPaper
  const seated = seatOf(night, viewer.player?.id)
  return (
    <>
      {records && !atTables && <CardsIn night={night} />}
      <ButtonRow>
        {atTables && (
          <ButtonLink href={nightPath(night, 'play')}>
            <BellRing /> {seated ? 'My table' : 'The tables'}
          </ButtonLink>
        )}
        {records && atTables && (
          <ButtonLink look="secondary" href={nightPath(night, 'tables')}>
            Run the game
          </ButtonLink>
        )}
        {records && !atTables && (
          <ButtonLink href={nightPath(night, 'cards')}>
            <ClipboardPen />
            Enter the cards
          </ButtonLink>
        )}
        {seated && allowedAt(viewer, night, 'write-own-card') && (
          <ButtonLink href={nightPath(night, 'my-card')} look={records || atTables ? 'secondary' : 'primary'}>
            <Dices />
            My scorecard
          </ButtonLink>
        )}

        {records && !night.scoringStarted && (
          <ButtonLink look="secondary" href={nightPath(night, 'tables')}>
            <BellRing /> Run the game on phones
          </ButtonLink>
        )}
        {records && night.prizePlan.buyIn > 0 && (
          <ButtonLink look="secondary" href={nightPath(night, 'money')}>
            <HandCoins /> Who has paid
          </ButtonLink>
        )}
        {night.scoringStarted && (
          <ButtonLink href={nightPath(night, 'prizes')} look="secondary">
            <Trophy />
            {records ? 'Prizes and closing' : 'Who’s ahead'}
          </ButtonLink>
        )}
      </ButtonRow>
      <Scorekeeping viewer={viewer} night={night} />
    </>
  )
}
