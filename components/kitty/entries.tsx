import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import type { GroupRecord } from '@/lib/core/records/group'
import { undoKittyEntry } from '@/lib/features/kitty/actions'
import { canBeUndone, type Entry } from '@/lib/features/kitty/entries'
import { describeAmount, describeEntry, describeWhoAndWhen } from '@/lib/features/kitty/words'

type Props = { group: GroupRecord; entries: Entry[]; mayUndo: boolean }

export function Entries({ group, entries, mayUndo }: Props): ReactNode {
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
            {mayUndo && canBeUndone(entry) && (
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
