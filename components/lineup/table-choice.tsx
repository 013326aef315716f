import type { ReactNode } from 'react'
import { ButtonRow } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { ActionButton } from '@/components/ui/submit'
import { counted } from '@/lib/base/text/words'
import { roomFor } from '@/lib/bunco/tables'
import { type NightRecord, presentAt, roomAt } from '@/lib/core/records/night'
import { setTables } from '@/lib/features/lineup/actions'
import { nightFields } from '@/lib/web/hidden-fields'

export function TableChoice({ night }: { night: NightRecord }): ReactNode {
  const players = presentAt(night).length
  const { tables, ghosts, sittingOut } = roomAt(night, players)
  if (sittingOut === 0 && (ghosts === 0 || tables < 2)) return null
  const needed = roomFor(players).ghosts
  const [summary, label] =
    sittingOut === 0
      ? ['Rather sit out than play with ghosts?', `Use ${counted(tables - 1, 'table')} and take turns`]
      : needed > 0
        ? ['Play with ghosts instead?', `Use ${needed === 1 ? 'a ghost' : `${needed} ghosts`}`]
        : ['Open another table instead?', 'Seat everyone']
  return (
    // The key folds it after a choice, or the button that undoes it would be under her finger.
    <Disclosure key={summary} summary={summary}>
      {sittingOut === 0 && (
        <p>Whoever has sat out least on earlier nights goes first, and the rest are drawn.</p>
      )}
      <ButtonRow>
        <ActionButton
          action={setTables}
          values={{ ...nightFields(night), tables: sittingOut > 0 ? '' : `${tables - 1}` }}
        >
          {label}
        </ActionButton>
      </ButtonRow>
    </Disclosure>
  )
}
