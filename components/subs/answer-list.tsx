import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { attendeeOf, hasSaidNo, membersAt, type NightRecord, subFor } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { setAttendance } from '@/lib/features/lineup/actions'
import { nightFields } from '@/lib/web/hidden-fields'

function AnswerRow({ night, member: { id, name } }: { night: NightRecord; member: Person }): ReactNode {
  const [attendee, sub] = [attendeeOf(night, id), subFor(night, id)]
  if (sub) return <Row title={name} detail={`${sub.name} is playing for her`} />
  if (attendee && night.hosts[0]?.id === id) return <Row title={name} detail="Hosting" />
  const answer = attendee
    ? attendee.answered || isHost(night, id)
      ? 'true'
      : undefined
    : hasSaidNo(night, { id })
      ? 'false'
      : undefined
  const earlier = attendee?.earlierAnswer
  return (
    <Row
      title={name}
      detail={
        !answer &&
        `Not heard from${earlier ? `. She said ${earlier.coming ? 'yes' : 'no'} to ${formatDate(earlier.date, 'day')}` : ''}`
      }
    >
      <Form
        action={setAttendance}
        values={{ ...nightFields(night), playerId: id }}
        className="flex flex-wrap gap-2"
      >
        {Object.entries({ true: 'Yes', false: 'No' }).map(([value, label]) => (
          <Submit
            key={value}
            name="playing"
            // A second tap on her recorded answer takes it back.
            value={value === answer ? '' : value}
            look={value === answer ? 'chosen' : 'small'}
            label={`${label}${value === answer ? ', as recorded' : ''}: ${name}`}
          >
            {value === answer && <Check />}
            {label}
          </Submit>
        ))}
      </Form>
    </Row>
  )
}

/** Members keep their place in the list, so that nothing moves under a finger. */
export function AnswerList({ night }: { night: NightRecord }): ReactNode {
  return (
    <Card title="Did she answer in the chat?">
      <p className="text-soft">Tap a ticked answer again to take it back.</p>
      <Rows>
        {membersAt(night).map((member) => (
          <AnswerRow key={member.id} night={night} member={member} />
        ))}
      </Rows>
    </Card>
  )
}
