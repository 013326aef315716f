import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import type { CardProblem } from '@/lib/bunco/checks'
import { saveSheet } from '@/lib/cards/actions'
import { describeProblem } from '@/lib/cards/words'
import { acceptCardAsItIs, closeNight, setAttendance } from '@/lib/nights/actions'
import { nameIn, type NightRecord } from '@/lib/nights/record'
import type { ClosingReview } from '@/lib/nights/review'
import { nightFields, nightPath } from '@/lib/site/paths'

function Question({ night, problem }: { night: NightRecord; problem: CardProblem }): ReactNode {
  const values = { ...nightFields(night), playerId: problem.player }
  return (
    <li aria-label={nameIn(night, problem.player)} className="flex flex-col gap-2 py-3">
      <p className="font-semibold">{describeProblem(problem, night)}</p>
      <div className="flex flex-wrap gap-2">
        <ButtonLink look="small" href={`${nightPath(night, 'cards')}#card-${problem.player}`}>
          Fill it in
        </ButtonLink>
        <ActionButton action={acceptCardAsItIs} values={values} look="small">
          {problem.blank ? 'Here, but no card' : 'Played only part'}
        </ActionButton>
        <ActionButton action={setAttendance} values={{ ...values, playing: 'false' }} look="small">
          Wasn’t here
        </ActionButton>
      </div>
    </li>
  )
}

export function ClosingPanel({ night, review }: { night: NightRecord; review: ClosingReview }): ReactNode {
  const { questions, obstacles, warnings, likelyRounds, fingerprint } = review
  const isReady = obstacles.length === 0 && questions.length === 0
  return (
    <Card title={isReady ? 'All done?' : 'Before you close'}>
      {likelyRounds !== null && (
        <Notice tone="warning">
          <p>Did you play {likelyRounds} rounds?</p>
          <ActionButton action={saveSheet} values={{ ...nightFields(night), rounds: `${likelyRounds}` }}>
            Yes, {likelyRounds} rounds
          </ActionButton>
        </Notice>
      )}
      {obstacles.map((obstacle) => (
        <Notice key={obstacle} tone="problem">
          {obstacle}
        </Notice>
      ))}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {questions.length > 0 && (
        <Rows>
          {questions.map((problem) => (
            <Question key={problem.player} night={night} problem={problem} />
          ))}
        </Rows>
      )}
      <Form
        action={closeNight}
        values={{ ...nightFields(night), seen: fingerprint }}
        className="flex flex-col gap-3"
      >
        {isReady && (
          <>
            <p className="text-soft">
              Closing {night.counts ? 'adds the night to the standings and ' : ''}locks the cards. The hostess
              can reopen it.
            </p>
            <Submit>
              <Lock />
              {warnings.length > 0 ? 'Close the night anyway' : 'Close the night'}
            </Submit>
          </>
        )}
      </Form>
    </Card>
  )
}
