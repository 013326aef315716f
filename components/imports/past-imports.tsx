import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import type { GroupRecord } from '@/lib/groups/record'
import { takeBackImport } from '@/lib/imports/actions'
import type { PastImport } from '@/lib/imports/queries'
import { formatMoment } from '@/lib/text/dates'

export function PastImports({ group, imports }: { group: GroupRecord; imports: PastImport[] }): ReactNode {
  return (
    <Form action={takeBackImport} values={{ groupId: group.id }} confirm="Take out what this import added?">
      {imports.length > 0 && (
        <Card title="Imported so far">
          <Rows>
            {imports.map(({ id, summary, at }) => (
              <Row key={id} title={summary} detail={formatMoment(at, group.timeZone)}>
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
