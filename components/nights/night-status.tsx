import type { ReactNode } from 'react'
import { ButtonRow } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import { allowedAt } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import { changeNightStatus } from '@/lib/nights/actions'
import type { NightRecord } from '@/lib/nights/record'
import { nightFields } from '@/lib/site/paths'

const STATUS_BUTTONS = {
  planned: { move: 'open', label: 'Open the scorecards early' },
  closed: { move: 'reopen', label: 'Reopen to correct a card' },
  cancelled: { move: 'restore', label: 'Put the night back on' },
}

export function StatusButton({ night }: { night: NightRecord }): ReactNode {
  if (night.status === 'open') return null
  const { move, label } = STATUS_BUTTONS[night.status]
  return (
    <ButtonRow>
      <ActionButton
        action={changeNightStatus}
        values={{ ...nightFields(night), move }}
        confirm={
          move === 'reopen'
            ? 'Until it is closed again, this night won’t count in the standings or the season’s prizes. Reopen it?'
            : undefined
        }
      >
        {label}
      </ActionButton>
    </ButtonRow>
  )
}

const WHY_LOCKED = {
  planned: 'The scorecards open on the day.',
  closed: 'This night is closed.',
  cancelled: 'This night was cancelled.',
}

/** Stands in for a form that the night's status rules out. */
export function NotNow({ viewer, night }: { viewer: Viewer; night: NightRecord }): ReactNode {
  if (night.status === 'open') return null
  return (
    <Empty title={WHY_LOCKED[night.status]}>
      {allowedAt(viewer, night, 'run-night') && <StatusButton night={night} />}
    </Empty>
  )
}
