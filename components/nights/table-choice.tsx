import type { ReactNode } from 'react'
import { ButtonRow } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { ActionButton } from '@/components/ui/submit'
import { roomFor } from '@/lib/bunco/tables'
import { setTables } from '@/lib/nights/actions'
import type { NightRecord } from '@/lib/nights/record'
import { nightFields } from '@/lib/site/paths'
import { counted } from '@/lib/text/words'

export function TableChoice({ night }: { night: NightRecord }): ReactNode {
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
