import type { ReactNode } from 'react'
import { TablesFilling } from '@/components/lineup/tables-filling'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { counted, listed } from '@/lib/base/text/words'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import {
  extraSubsWanted,
  isAskingFor,
  membersAway,
  type NightRecord,
  notHeardFrom,
  uncoveredMembers,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isUnfinished, playsWithoutHosting } from '@/lib/core/records/night-summary'
import type { HostingStep } from '@/lib/features/notices/queries'
import { nightPath } from '@/lib/web/paths'

type Props = { viewer: Viewer; night: NightRecord; step?: HostingStep }

/** Before the day she gathers answers there, and on it she ticks who came. */
function ChangeTheList({ viewer, night, step }: Props): ReactNode {
  if (!isUnfinished(night) || step === 'nudge' || !allowedAt(viewer, night, 'record-night')) return null
  // Inviting is the hostess's job, and an organizer who is a guest has no need to nudge before it.
  if (step === 'invite' && playsWithoutHosting(night, viewer.player)) return null
  return (
    <ButtonLink look="small" href={nightPath(night, 'players')}>
      {night.status === 'open'
        ? 'Who’s playing'
        : notHeardFrom(night).length > 0
          ? 'Nudge them'
          : 'Change the list'}
    </ButtonLink>
  )
}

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

export function WhosComing(props: Props): ReactNode {
  const { viewer, night } = props
  if (traitsOf(night).hasSignUp) return null
  const runs = isUnfinished(night) && allowedAt(viewer, night, 'run-night')
  const [extras, uncovered] = [extraSubsWanted(night), uncoveredMembers(night)]
  const away = traitsOf(night).takesSubs ? [] : membersAway(night).map(({ name }) => name)

  return (
    <Card
      title={night.status === 'closed' ? 'Who came' : 'Who’s coming'}
      action={<ChangeTheList {...props} />}
    >
      <TablesFilling night={night} />
      {away.length > 0 && <p className="text-soft">Can’t come: {listed(away)}.</p>}
      {uncovered.length + extras > 0 && (
        <Rows>
          {uncovered.map((player) => (
            <Row
              key={player.id}
              title={`${player.name} can’t come`}
              detail={isAskingFor(night, player.id) ? 'Looking for a sub' : 'No sub'}
            >
              {runs && (
                <ButtonLink look="small" href={nightPath(night, `sub?for=${player.id}`)}>
                  Find a sub<span className="sr-only"> for {player.name}</span>
                </ButtonLink>
              )}
            </Row>
          ))}
          {extras > 0 && <Row title={`${counted(extras, 'more sub')} wanted`} detail="To fill the tables" />}
        </Rows>
      )}
      {runs && <AnswerNotes night={night} />}
    </Card>
  )
}
