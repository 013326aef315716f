import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import type { GroupRecord } from '@/lib/core/records/group'
import { undoKittyEntry } from '@/lib/features/kitty/actions'
import type { Entry } from '@/lib/features/kitty/books'
import { describeAmount, describeEntry, describeWhoAndWhen } from '@/lib/features/kitty/words'

export function Entries({
  group,
  entries,
  mayUndo,
}: {
  group: GroupRecord
  entries: (Entry & { fund?: string })[]
  mayUndo?: boolean
}): ReactNode {
  return (
    <Rows>
      {entries.map((entry) => (
        <Row
          key={entry.id}
          title={
            <>
              {describeEntry(entry)} {entry.undone && <Badge>Undone</Badge>}
            </>
          }
          detail={[entry.fund, describeWhoAndWhen(entry, group.timeZone)].filter(Boolean).join(' · ')}
        >
          <div className="flex flex-col items-end">
            <span className="text-right font-semibold tabular-nums">
              {describeAmount(entry, group.currency)}
            </span>
            {mayUndo && !entry.undone && !entry.reversesId && (
              <ActionButton
                action={undoKittyEntry}
                values={{
                  groupId: group.id,
                  entryId: entry.id,
                  nightId: entry.kind === 'other' ? undefined : (entry.nightId ?? undefined),
                  collectionId: entry.kind === 'other' ? undefined : (entry.collectionId ?? undefined),
                }}
                look="quiet"
                label={`Undo ${describeEntry(entry)}, ${describeAmount(entry, group.currency)}`}
              >
                Undo
              </ActionButton>
            )}
          </div>
        </Row>
      ))}
    </Rows>
  )
}
