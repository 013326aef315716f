import type { ReactNode } from 'react'
import { Importer } from '@/components/imports/importer'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Columns, Page } from '@/components/ui/page'
import { Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { takeBackImport } from '@/lib/imports/actions'
import { listImports } from '@/lib/imports/queries'
import { formatMoment } from '@/lib/text/dates'

export default async function ImportPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId, group } = access
  const imports = await listImports(access)
  return (
    <Page
      wide
      title="Bring in what you have"
      lead="You see what was read before anything is saved, and you can undo it."
      back={backTo(groupId, 'more')}
    >
      <Columns>
        <Card title="People">
          <p className="text-soft">
            A spreadsheet, a typed list, or contacts exported from a phone, Google or Outlook.
          </p>
          <Importer groupId={groupId} kind="people" />
        </Card>
        <Card title="Past results">
          <p className="text-soft">
            A spreadsheet with dates, names and wins: a row for each card, nights across the top, or a sheet
            for each night.
          </p>
          <Importer groupId={groupId} kind="results" />
        </Card>
      </Columns>
      <Form action={takeBackImport} values={{ groupId }} confirm="Take out what this import added?">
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
    </Page>
  )
}
