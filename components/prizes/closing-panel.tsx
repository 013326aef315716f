import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { Questions } from '@/components/cards/questions'
import { VerdictNotice } from '@/components/cards/verdict-notice'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import type { CardProblem } from '@/lib/bunco/checks'
import { nameIn, type NightRecord } from '@/lib/core/records/night'
import { saveSheet } from '@/lib/features/cards/actions'
import { likelyMixUps } from '@/lib/features/cards/likely-mix-ups'
import { describeProblem } from '@/lib/features/cards/words'
import { setAttendance } from '@/lib/features/lineup/actions'
import { describeCardAndPrizes } from '@/lib/features/lineup/words'
import { acceptCardAsItIs, closeNight } from '@/lib/features/prizes/actions'
import { type ClosingReview, whatStopsClosing } from '@/lib/features/prizes/review'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

function UnfinishedCard({ night, problem }: { night: NightRecord; problem: CardProblem }): ReactNode {
  const values = { ...nightFields(night), playerId: problem.player }
  const hasRecord = Boolean(describeCardAndPrizes(night, problem.player))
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
        <ActionButton
          action={setAttendance}
          values={{ ...values, playing: 'false', wasNeverHere: hasRecord ? 'yes' : undefined }}
          look="small"
        >
          Wasn’t here
        </ActionButton>
      </div>
    </li>
  )
}

type Props = { night: NightRecord; review: ClosingReview }

/** Above the winners, so that the hostess knows how far to trust them before she reads them out. */
export function CardChecks({ night, review: { verdict, questions, warnings } }: Props): ReactNode {
  return (
    <>
      <VerdictNotice verdict={verdict}>
        {(verdict.advice.length > 0 || warnings.length > 0) && (
          <ButtonLink look="quiet" href={nightPath(night, 'cards')}>
            Back to the cards
          </ButtonLink>
        )}
      </VerdictNotice>
      {likelyMixUps(night).map(({ question, yes, fields }) => (
        <Notice key={question} tone="warning">
          <p>{question}</p>
          <ActionButton action={saveSheet} values={{ ...nightFields(night), ...fields }}>
            {yes}
          </ActionButton>
        </Notice>
      ))}
      {questions.length > 0 && (
        <Card title="Which is right?">
          <Questions night={night} questions={questions} />
        </Card>
      )}
    </>
  )
}

export function ClosingPanel({ night, review }: Props): ReactNode {
  const { unfinished, questions, obstacles, warnings, fingerprint } = review
  const isReady = whatStopsClosing(night, review) === undefined
  return (
    <Card title={isReady ? 'All done?' : 'Before you close'}>
      {questions.length > 0 && <Notice tone="problem">Say which is right, at the top of this page.</Notice>}
      {obstacles.map((obstacle) => (
        <Notice key={obstacle} tone="problem">
          {obstacle}
        </Notice>
      ))}
      {warnings
        .filter((warning) => !review.verdict.reasons.includes(warning))
        .map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
      {unfinished.length > 0 && (
        <Rows>
          {unfinished.map((problem) => (
            <UnfinishedCard key={problem.player} night={night} problem={problem} />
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
