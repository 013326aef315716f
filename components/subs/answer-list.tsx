import type { ReactNode } from 'react'
import { RecordAnswerButtons } from '@/components/answers/record-answer'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import { byName } from '@/lib/base/text/names'
import { capitalized } from '@/lib/base/text/words'
import { type Attendee, isAskingFor, type NightRecord, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHost, isHostess } from '@/lib/core/records/night-summary'
import { describeStandIn } from '@/lib/core/words/nights'
import { setAttendance } from '@/lib/features/lineup/actions'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = { night: NightRecord; attendee: Attendee }

function answerOf({ night, attendee }: Props): string | undefined {
  if (!night.attendees.includes(attendee)) return attendee.answered ? 'false' : undefined
  if (attendee.isMaybe) return 'maybe'
  return attendee.answered || isHost(night, attendee.player.id) ? 'true' : undefined
}

function describeSilence({ earlierAnswer: earlier }: Attendee): string {
  return `Not heard from${earlier ? `. She said ${earlier.coming ? 'yes' : 'no'} to ${formatDate(earlier.date, 'day')}` : ''}`
}

function MemberRow({ night, attendee }: Props): ReactNode {
  const { id, name } = attendee.player
  const answer = answerOf({ night, attendee })
  const sub = subFor(night, id)
  const note = attendee.note && `“${attendee.note}”`
  if (sub) return <Row title={name} detail={`${sub.name} is playing for her. ${note ?? ''}`} />
  if (answer === 'true' && isHostess(night, id)) return <Row title={name} detail="Hosting" />
  return (
    <Row title={name} detail={answer ? note : describeSilence(attendee)}>
      <Form
        action={setAttendance}
        values={{ ...nightFields(night), playerId: id }}
        className="flex flex-wrap gap-2"
      >
        <RecordAnswerButtons field="playing" whose={name} recorded={answer} />
      </Form>
      {answer === 'false' && traitsOf(night).takesSubs && (
        <ButtonLink look="quiet" href={nightPath(night, `sub?for=${id}`)}>
          {isAskingFor(night, id) ? 'Looking for a sub' : 'Find a sub'}
          <span className="sr-only"> for {name}</span>
        </ButtonLink>
      )}
    </Row>
  )
}

function StandInRow({ night, attendee }: Props): ReactNode {
  const { id, name } = attendee.player
  return (
    <Row title={name} detail={capitalized(describeStandIn(attendee) ?? '')}>
      <ActionButton
        action={setAttendance}
        values={{ ...nightFields(night), playerId: id, playing: 'false' }}
        look="small"
        label={`Take her off: ${name}`}
      >
        Take her off
      </ActionButton>
    </Row>
  )
}

/** Members keep their place in the list, so that nothing moves under a finger. */
export function AnswerList({ night }: { night: NightRecord }): ReactNode {
  const members = [...night.attendees, ...night.absent]
    .filter(({ role }) => role === 'member')
    .sort((one, other) => byName(one.player, other.player))
  return (
    <Card title="Did she answer in the chat, or by phone?">
      <p className="text-soft">Tap a ticked answer again to take it back.</p>
      <Rows>
        {members.map((attendee) => (
          <MemberRow key={attendee.player.id} night={night} attendee={attendee} />
        ))}
        {night.attendees.map(
          (attendee) =>
            attendee.role !== 'member' && (
              <StandInRow key={attendee.player.id} night={night} attendee={attendee} />
            ),
        )}
      </Rows>
    </Card>
  )
}
