import type { ReactNode } from 'react'
import { ButtonRow } from '@/components/ui/button'
import { Card, Disclosure, Row, Rows } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/form'
import { roomFor } from '@/lib/bunco/tables'
import { setAttendance, setTables } from '@/lib/nights/actions'
import type { Candidate } from '@/lib/nights/queries'
import { seatOf, type NightRecord } from '@/lib/nights/record'
import { describeStandIn } from '@/lib/nights/words'
import { nightFields } from '@/lib/site/paths'
import type { Person } from '@/lib/text/names'
import { capitalized, counted } from '@/lib/text/words'
import { StandInForm } from './stand-in-form'

type Props = { night: NightRecord; candidates: Candidate[] }

function Attendance({
  night,
  player,
  playing,
}: {
  night: NightRecord
  player: Person
  playing: boolean
}): ReactNode {
  const label = playing ? 'Put back' : 'Not here'
  return (
    <ActionButton
      action={setAttendance}
      values={{ ...nightFields(night), playerId: player.id, playing: `${playing}` }}
      look="small"
      label={`${label}: ${player.name}`}
    >
      {label}
    </ActionButton>
  )
}

export function Playing({ night }: Pick<Props, 'night'>): ReactNode {
  return (
    <Card title={`Playing (${night.seats.length})`}>
      <Rows>
        {night.seats.map((seat) => (
          <Row
            key={seat.player.id}
            title={seat.player.name}
            detail={capitalized(describeStandIn(seat) ?? '')}
          >
            <Attendance night={night} player={seat.player} playing={false} />
          </Row>
        ))}
      </Rows>
    </Card>
  )
}

export function Away({ night, candidates }: Props): ReactNode {
  const away = candidates.filter(
    ({ id, role, retired }) => role === 'member' && !retired && !seatOf(night, id),
  )
  if (away.length === 0) return null
  return (
    <Card title={`Not here (${away.length})`}>
      <Rows>
        {away.map((player) => {
          const sub = night.seats.find(({ forPlayer }) => forPlayer?.id === player.id)
          return (
            <Row
              key={player.id}
              title={player.name}
              detail={sub ? `${sub.player.name} is her sub` : 'No sub'}
            >
              <Attendance night={night} player={player} playing />
            </Row>
          )
        })}
      </Rows>
    </Card>
  )
}

export function StandIns({ night, candidates }: Props): ReactNode {
  const isCovered = (id: string): boolean => night.seats.some(({ forPlayer }) => forPlayer?.id === id)
  const members = candidates.filter(
    ({ id, role, retired }) => role === 'member' && !retired && !isCovered(id),
  )
  const available = candidates
    .filter(({ id, role, retired }) => (role !== 'member' || retired) && !seatOf(night, id))
    .sort((one, other) => Number(one.retired) - Number(other.retired))
    .map(({ id, name, retired }) => ({ id, name: retired ? `${name} (retired)` : name }))
  return (
    <Card title="Add a sub or guest">
      {/* A new key empties the form whenever the list has changed. */}
      <StandInForm
        key={night.seats.map(({ player }) => player.id).join()}
        values={nightFields(night)}
        available={available}
        members={members}
        uncovered={members.find(({ id }) => !seatOf(night, id))?.id}
      />
    </Card>
  )
}

export function TableChoice({ night }: Pick<Props, 'night'>): ReactNode {
  const { tables, ghosts, sittingOut } = roomFor(night.seats.length, night.tableLimit)
  if (sittingOut === 0 && (ghosts === 0 || tables < 2)) return null
  return (
    <Disclosure
      summary={sittingOut > 0 ? 'Play with ghosts instead?' : 'Rather sit out than play with ghosts?'}
    >
      <ButtonRow>
        <ActionButton
          action={setTables}
          values={{ ...nightFields(night), tables: sittingOut > 0 ? '' : `${tables - 1}` }}
        >
          {sittingOut > 0 ? 'Use ghosts' : `Use ${counted(tables - 1, 'table')} and take turns`}
        </ActionButton>
      </ButtonRow>
    </Disclosure>
  )
}
