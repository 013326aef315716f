import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form, type FormProps } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { answerNoteFormValues } from '@/lib/features/subs/rsvp'

/** For those who run the night. */
export function AnswerNotes({ night }: { night: NightRecord }): ReactNode {
  return [...night.attendees, ...night.absent].map(
    ({ player, note }) =>
      note && (
        <p key={player.id}>
          <strong>{player.name}:</strong> “{note}”
        </p>
      ),
  )
}

/** Nothing until she has answered. */
export function AnswerNoteForm({
  night,
  playerId,
  action,
  values,
}: Pick<FormProps, 'action' | 'values'> & { night: NightRecord; playerId: string }): ReactNode {
  const hers = attendeeOf({ attendees: [...night.attendees, ...night.absent] }, playerId)
  if (!hers?.answered || night.hosts[0]?.id === playerId) return null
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
