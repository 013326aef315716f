import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Questions } from '@/components/cards/questions'
import { TableChoice } from '@/components/lineup/table-choice'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Badge, Notice } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { byName } from '@/lib/base/text/names'
import { foldRound, gameIsOver } from '@/lib/bunco/play'
import { seatRoom } from '@/lib/bunco/rounds'
import { everyoneIn, seatsAt, sidesOf } from '@/lib/bunco/seating'
import { type NightRecord, presentAt, roomAt } from '@/lib/core/records/night'
import { describeRoom } from '@/lib/core/words/nights'
import { tableDisputes } from '@/lib/features/cards/disputes'
import { questionFor } from '@/lib/features/cards/questions'
import { drawTheSeats, sayWhoIsHere, swapTwoSeats } from '@/lib/features/play/actions'
import type { PlayView } from '@/lib/features/play/queries'
import {
  GAME_OVER,
  inSentence,
  nameOfTable,
  playerName,
  playerNames,
  teamName,
} from '@/lib/features/play/words'
import { roundFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = { night: NightRecord; view: PlayView }

function SwapForm({ night, view }: Props): ReactNode {
  const people = personOptions(
    everyoneIn(view)
      .map((id) => ({ id, name: playerName(view, id) }))
      .sort(byName),
  )
  const ghosts = view.tables.flatMap((table, index) =>
    seatsAt(table).flatMap((player, seat) =>
      player || !view.rules.partners
        ? []
        : {
            value: `${index + 1}-${seat + 1}`,
            label: `The ghost at ${inSentence(nameOfTable(view, index + 1))}, seat ${seat + 1}`,
          },
    ),
  )
  return (
    <Form action={swapTwoSeats} values={roundFields(night)} className="flex flex-col gap-3">
      <Select name="one" label="Swap" options={people} />
      <Select name="other" label="With" options={[...people, ...ghosts]} defaultValue={people[1]?.value} />
      <Submit look="secondary">Swap their seats</Submit>
    </Form>
  )
}

export function SeatingCard({ night, view }: Props): ReactNode {
  const inRound = everyoneIn(view)
  const present = presentAt(night)
  const [arrived, gone] = [
    present.filter((player) => !inRound.includes(player)),
    inRound.filter((player) => !present.includes(player)),
  ]
  const needsRefit =
    arrived.length + gone.length > 0 ||
    seatRoom(night, view.tables, present).tables.length !== view.tables.length
  const states = foldRound(view.tables, view.events, view.rules)
  const isOver = gameIsOver(view, states)
  return (
    <Card title={isOver ? GAME_OVER : `Round ${view.round} of ${view.rounds}`}>
      <Rows>
        {states.map(({ teams, winner }, index) => (
          <Row
            key={index}
            title={
              <>
                {nameOfTable(view, index + 1)}{' '}
                {winner === null && states[0]?.winner != null && <Badge tone="warning">No result yet</Badge>}
              </>
            }
            detail={sidesOf(teams).map((side) => (
              <span key={side} className="block">
                {side === 1 && view.rules.partners && <span className="text-sm italic">against </span>}
                {teamName(view, teams[side])} {winner === side && <Badge tone="good">Won</Badge>}
              </span>
            ))}
          />
        ))}
        {view.sittingOut.length > 0 && (
          <Row title="Sitting out" detail={playerNames(view, view.sittingOut)} />
        )}
      </Rows>
      {!isOver && roomAt(night, present.length).sittingOut > 0 && <p>{describeRoom(night)}</p>}
      {!isOver && <TableChoice night={night} />}
      <Questions
        night={night}
        questions={tableDisputes(night).map((dispute) => questionFor(dispute, night))}
      />
      {needsRefit && !isOver && (
        <Notice tone="warning">
          <p>
            {arrived.length > 0 && `No seat yet: ${playerNames(view, arrived)}. `}
            {gone.length > 0 && `Gone: ${playerNames(view, gone)}. `}The seats change next round.
          </p>
          <ActionButton action={sayWhoIsHere} values={{ ...roundFields(night), hasNotBegun: 'yes' }}>
            Round {view.round} hasn’t begun: change them now
          </ActionButton>
        </Notice>
      )}
      {isOver ? (
        <ButtonLink href={nightPath(night, 'prizes')}>
          <Trophy /> On to the prizes
        </ButtonLink>
      ) : (
        <ButtonLink href={nightPath(night, 'play?table=all')}>Score every table here</ButtonLink>
      )}
      <Disclosure summary="Swap two seats">
        <SwapForm night={night} view={view} />
        <ActionButton action={drawTheSeats} values={roundFields(night)} look="quiet">
          {view.round === 1 ? 'Draw all the seats again' : 'Seat everyone again from last round’s results'}
        </ActionButton>
      </Disclosure>
    </Card>
  )
}
