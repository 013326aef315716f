import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { AnswerButton, AnswerNoteForm, EarlierAnswer, PlusOnes } from '@/components/answers/own-answer'
import { OwnPlace } from '@/components/fundraiser/on-the-night'
import { RemindMe } from '@/components/notices/remind-me'
import { ButtonLink } from '@/components/ui/button'
import type { FormProps } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import {
  attendeeOf,
  hasSaidNo,
  isAskingFor,
  isStillToPlay,
  type NightRecord,
  subFor,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHostess, isUnfinished } from '@/lib/core/records/night-summary'
import { rsvp, saveAnswerNote } from '@/lib/features/subs/actions'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'
import { ComingAfterAll } from './coming-after-all'

type Props = { viewer: Viewer; night: NightRecord }

/** The date goes along, so that an answer from a page that has fallen behind is not taken for a new date. */
function answering(night: NightRecord): Pick<FormProps, 'action' | 'values'> {
  return { action: rsvp, values: { ...nightFields(night), date: night.date } }
}

function NotComing({ night, playerId }: { night: NightRecord; playerId: string }): ReactNode {
  const sub = subFor(night, playerId)
  const isAsking = isAskingFor(night, playerId)
  if (!traitsOf(night).takesSubs)
    return hasSaidNo(night, { id: playerId }) ? (
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <p role="status" className="font-semibold">
          You can’t come.
        </p>
        <ComingAfterAll night={night} />
      </div>
    ) : (
      <AnswerButton {...answering(night)} coming="true">
        I’m coming
      </AnswerButton>
    )
  return (
    <>
      <Notice tone={sub ? 'good' : 'warning'}>
        <p role="status">
          You can’t come.{' '}
          {sub
            ? `${sub.name} is playing for you.`
            : isAsking
              ? 'Your seat still needs a sub.'
              : 'You have no sub.'}
        </p>
        {!sub && (
          <ButtonLink href={nightPath(night, 'sub')}>
            {isAsking ? 'See your request' : 'Find a sub'}
          </ButtonLink>
        )}
      </Notice>
      <ComingAfterAll night={night} sub={sub} />
    </>
  )
}

export function OwnAnswerNote({ viewer, night }: Props): ReactNode {
  const playerId = allowedAt(viewer, night, 'answer-for-herself')?.playerId
  if (!playerId || traitsOf(night).hasSignUp || !isStillToPlay(night, viewer.group.today)) return null
  return (
    <AnswerNoteForm night={night} playerId={playerId} action={saveAnswerNote} values={nightFields(night)} />
  )
}

/** A member's answer, in one tap. Once the dice are rolling, only someone who is off the list is still asked. */
export function Rsvp({ viewer, night }: Props): ReactNode {
  const playerId = allowedAt(viewer, night, 'answer-for-herself')?.playerId
  // A hostess who came by her reminder has no answer to give here, but may still fall ill.
  if (
    !playerId &&
    allowedAt(viewer, night, 'run-night')?.via === 'hosting' &&
    isStillToPlay(night, viewer.group.today)
  )
    return (
      <ButtonLink look="quiet" href={nightPath(night, 'hand-over')}>
        Hand my night over
      </ButtonLink>
    )
  if (!playerId || !isUnfinished(night)) return null
  if (traitsOf(night).hasSignUp) return <OwnPlace viewer={viewer} night={night} />
  const attendee = attendeeOf(night, playerId)
  if (!isStillToPlay(night, viewer.group.today))
    return !attendee && !subFor(night, playerId) && <ComingAfterAll night={night} />
  if (!attendee) return <NotComing night={night} playerId={playerId} />

  const isHerNight = isHostess(night, playerId)
  const saidYes = attendee.answered && !attendee.isMaybe
  const isSettled =
    saidYes || isHerNight || (night.status === 'open' && night.silenceIsYes && !attendee.isMaybe)
  const look = isSettled ? 'quiet' : 'secondary'
  const cannotCome = isHerNight ? (
    <ButtonLink look={look} href={nightPath(night, 'hand-over')}>
      I can’t come
    </ButtonLink>
  ) : (
    <AnswerButton {...answering(night)} coming="false" look={look}>
      I can’t come
    </AnswerButton>
  )
  return (
    <>
      <EarlierAnswer night={night} playerId={playerId} />
      <div
        className={`flex flex-wrap items-center gap-x-3 gap-y-2 ${isSettled ? 'justify-between' : '*:grow'}`}
      >
        <p role="status" className="flex items-center gap-1.5 font-semibold text-leaf empty:absolute">
          {attendee.isMaybe && <span className="w-full text-ink">You said maybe. Your seat is kept.</span>}
          {(saidYes || isHerNight) && (
            <>
              <CircleCheck className="size-5" /> {attendee.answered ? 'You’re coming' : 'It’s your night'}
            </>
          )}
        </p>
        {!isSettled && (
          <AnswerButton {...answering(night)} coming="true" look="primary">
            I’m coming
          </AnswerButton>
        )}
        {cannotCome}
        {!isSettled && !attendee.isMaybe && (
          <AnswerButton {...answering(night)} coming="maybe">
            Maybe
          </AnswerButton>
        )}
      </div>
      {(saidYes || isHerNight) && traitsOf(night).takesGuests && (
        <PlusOnes count={attendee.plusOnes} action={rsvp} values={nightFields(night)} />
      )}
      {attendee.answered && !isHerNight && <RemindMe viewer={viewer} />}
    </>
  )
}
