import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatMoment } from '@/lib/base/text/dates'
import { capitalized } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import type { PastImport } from '@/lib/features/imports/queries'
import { takeBackImport } from '@/lib/features/undoing-imports/actions'

export function PastImports({ group, imports }: { group: GroupRecord; imports: PastImport[] }): ReactNode {
  return (
    <Form action={takeBackImport} values={{ groupId: group.id }}>
      {imports.length > 0 && (
        <Card title="Imported so far">
          <Rows>
            {imports.map(({ id, summary, at }) => (
              <Row key={id} title={capitalized(summary)} detail={formatMoment(at, group.timeZone)}>
                <Submit look="small" name="importId" value={id} label={`Undo ${summary}`}>
                  Undo
                </Submit>
              </Row>
            ))}
          </Rows>
        </Card>
      )}
    </Form>
  )
}
