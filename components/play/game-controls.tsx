import type { ReactNode } from 'react'
import { membersWithoutSub, WhoseSub } from '@/components/lineup/lineup'
import { StandInForm } from '@/components/lineup/stand-in-form'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { ActionButton, Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import { LIMITS } from '@/lib/base/settings/limits'
import { foldRound, resultsOf } from '@/lib/bunco/play'
import { attendeeOf, type NightRecord, playersAt } from '@/lib/core/records/night'
import type { Candidate } from '@/lib/features/lineup/queries'
import {
  changeRounds,
  giveTraveler,
  sayWhoIsHere,
  seatLatecomer,
  switchScoring,
} from '@/lib/features/play/actions'
import type { PlayView } from '@/lib/features/play/queries'
import { nightFields, roundFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = { night: NightRecord; view: PlayView; candidates: Candidate[] }

function Leavers({ night, candidates }: Omit<Props, 'view'>): ReactNode {
  const away = candidates.flatMap(({ id, name, retired }) =>
    retired || attendeeOf(night, id) ? [] : { id, name },
  )
  const here = night.attendees.flatMap(({ player, left }) => (left ? [] : player))
  // The key unticks it when the round moves on.
  const hasNotBegun = (
    <Checkbox
      key={night.round}
      name="hasNotBegun"
      label={`Round ${night.round} hasn’t begun`}
      hint="Tick this to change the seats now, and not next round."
    />
  )
  return (
    <>
      <Form
        action={sayWhoIsHere}
        values={{ ...roundFields(night), left: 'yes' }}
        clearWhenDone
        className="flex flex-col gap-3"
      >
        <Select
          name="playerId"
          label="Who is leaving?"
          options={personOptions(here, 'Choose…')}
          hint={
            night.rules.partners
              ? 'A ghost takes her seat, and her card still counts.'
              : 'Her card still counts.'
          }
        />
        {hasNotBegun}
        <Submit look="secondary">She’s leaving</Submit>
      </Form>
      {night.attendees.map(
        ({ player, left }) =>
          left && (
            <ActionButton
              key={player.id}
              action={sayWhoIsHere}
              values={{ ...roundFields(night), playerId: player.id }}
              look="quiet"
            >
              {player.name} is back
            </ActionButton>
          ),
      )}
      <h3 className="text-lg">A latecomer</h3>
      <StandInForm
        action={seatLatecomer}
        values={roundFields(night)}
        available={away}
        members={membersWithoutSub(night, candidates)}
      >
        {hasNotBegun}
      </StandInForm>
      <WhoseSub night={night} candidates={candidates} />
    </>
  )
}

function Length({ night, view }: Omit<Props, 'candidates'>): ReactNode {
  const finished = resultsOf(foldRound(view.tables, view.events, view.rules)) ? view.round : view.round - 1
  const setTo = (rounds: number, label: string): ReactNode =>
    rounds >= 1 &&
    rounds <= LIMITS.rounds &&
    rounds !== night.rounds && (
      <ActionButton action={changeRounds} values={{ ...roundFields(night), rounds: `${rounds}` }}>
        {label}
      </ActionButton>
    )
  return (
    <>
      {setTo(night.rounds + 1, 'One more round')}
      {setTo(night.rounds + 6, 'Six more rounds')}
      {setTo(view.round, 'Make this round the last')}
      {finished < view.round && setTo(finished, `End now, after round ${finished}`)}
    </>
  )
}

export function GameControls({ night, view, candidates }: Props): ReactNode {
  const gaps = night.attendees.some(
    ({ sources, playedPart }) => !playedPart && sources.table?.marks.includes('-'),
  )
  return (
    <Card title="As the night goes on">
      <div>
        <Disclosure summary="Someone is arriving or leaving">
          <Leavers night={night} candidates={candidates} />
        </Disclosure>
        <Disclosure summary="Correct an earlier round" open={gaps || undefined}>
          {gaps && <Notice tone="warning">An earlier round has no result at one table.</Notice>}
          <div className="flex flex-wrap gap-2">
            {Array.from({ length: view.round }, (_, index) => (
              <ButtonLink key={index} look="small" href={nightPath(night, `play?round=${index + 1}`)}>
                <span className="sr-only">Round </span>
                {index + 1}
              </ButtonLink>
            ))}
          </div>
        </Disclosure>
        {night.rules.traveler !== 'none' && (
          <Disclosure summary={`Move the ${night.rules.travelerName}`}>
            <Form action={giveTraveler} values={nightFields(night)} className="flex flex-col gap-3">
              <Select
                key={night.traveler}
                name="playerId"
                label="Who has it?"
                options={personOptions(playersAt(night), 'Nobody')}
                defaultValue={night.traveler ?? ''}
              />
              <Submit look="secondary">Give it to her</Submit>
            </Form>
          </Disclosure>
        )}
        <Disclosure summary="Add rounds or end early">
          <Length night={night} view={view} />
        </Disclosure>
        <Disclosure summary="Switch to paper">
          <p>
            The tables stop reporting. Everyone’s card keeps the rounds so far, on her phone and on the cards
            that you print.
          </p>
          <ActionButton action={switchScoring} values={{ ...nightFields(night), onPaper: 'yes' }}>
            Go on with paper
          </ActionButton>
        </Disclosure>
      </div>
    </Card>
  )
}
