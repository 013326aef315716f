import type { ReactNode } from 'react'
import { ButtonRow } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { changeNightStatus } from '@/lib/features/nights/actions'
import { nightFields } from '@/lib/web/hidden-fields'

type Props = { viewer: Viewer; night: NightRecord }

const STATUS_BUTTONS = {
  planned: { move: 'open', label: 'Open the scorecards early' },
  closed: { move: 'reopen', label: 'Reopen to correct a card' },
  cancelled: { move: 'restore', label: 'Put the night back on' },
}

/** Nothing for someone who does not run the night. */
export function StatusButton({ viewer, night }: Props): ReactNode {
  const access = allowedAt(viewer, night, 'run-night')
  if (!access || night.status === 'open' || (!traitsOf(night).hasGame && night.status !== 'cancelled'))
    return null
  const { move, label } = STATUS_BUTTONS[night.status]

  return (
    <ButtonRow>
      <ActionButton action={changeNightStatus} values={{ ...nightFields(night), move }}>
        {move === 'reopen' && night.winnersNamed ? 'Reopen to add cards or change a winner' : label}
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
export function NotNow({ viewer, night }: Props): ReactNode {
  if (night.status === 'open') return null
  return (
    <Empty title={!traitsOf(night).hasGame ? 'This is a party, with no game.' : WHY_LOCKED[night.status]}>
      <StatusButton viewer={viewer} night={night} />
    </Empty>
  )
}
