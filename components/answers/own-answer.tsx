// The parts of a member's own answer that her pages and the invitation share.
import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form, type FormProps } from '@/components/ui/form'
import { ActionButton, Submit, type SubmitProps } from '@/components/ui/submit'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatDate } from '@/lib/base/text/dates'
import { type Attendee, attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { isHostess } from '@/lib/core/records/night-summary'
import { answerNoteFormValues } from '@/lib/features/subs/rsvp'

const DONE = { true: 'You’re coming', maybe: 'You said maybe', false: 'You can’t come' }

/** For her own answer, which shows at once. */
export function AnswerButton({
  coming,
  values,
  ...button
}: FormProps & SubmitProps & { coming: keyof typeof DONE }): ReactNode {
  // Taking her seat back from a sub is put to her first.
  const done = values?.releaseSub ? undefined : DONE[coming]
  return <ActionButton {...button} values={{ ...values, coming }} done={done} />
}

function comingOrNot({ attendees, absent }: NightRecord, playerId: string): Attendee | undefined {
  return attendeeOf({ attendees: [...attendees, ...absent] }, playerId)
}

export function EarlierAnswer({ night, playerId }: { night: NightRecord; playerId: string }): ReactNode {
  const earlier = comingOrNot(night, playerId)?.earlierAnswer
  if (!earlier) return null
  return (
    <p className="text-soft">
      This night has moved. You said {earlier.coming ? 'yes' : 'no'} to {formatDate(earlier.date, 'day')}, so
      please answer again.
    </p>
  )
}

/** At a party, how many she is bringing. The form is her answer's own. */
export function PlusOnes({
  count,
  action,
  values,
}: Pick<FormProps, 'action' | 'values'> & { count: number }): ReactNode {
  return (
    <Form
      action={action}
      values={{ ...values, coming: 'true' }}
      className="flex flex-wrap items-center gap-2"
    >
      <p className="w-full font-semibold">Bringing anyone?</p>
      {Array.from({ length: LIMITS.plusOnes + 1 }, (_, more) => {
        const label = more === 0 ? 'Just me' : `+${more}`
        return (
          <Submit
            key={more}
            name="plusOnes"
            value={`${more}`}
            look={more === count ? 'chosen' : 'small'}
            label={more === count ? `${label}, as recorded` : label}
          >
            {label}
          </Submit>
        )
      })}
    </Form>
  )
}

/** Nothing until she has answered. */
export function AnswerNoteForm({
  night,
  playerId,
  action,
  values,
}: Pick<FormProps, 'action' | 'values'> & { night: NightRecord; playerId: string }): ReactNode {
  const hers = comingOrNot(night, playerId)
  if (!hers?.answered || isHostess(night, playerId)) return null
  return (
    <Disclosure summary={hers.note ? 'Change your note' : 'Add a note for the hostess'}>
      <Form
        action={action}
        values={values}
        stored={answerNoteFormValues(hers)}
        className="flex flex-col gap-3"
      >
        <TextField name="note" label="Your note" placeholder="20 minutes late, or no nuts please" />
        <Submit look="secondary">Save the note</Submit>
      </Form>
    </Disclosure>
  )
}
