import type { ReactNode } from 'react'
import { Importer } from '@/components/imports/importer'
import { PastImports } from '@/components/imports/past-imports'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Columns, Page } from '@/components/ui/page'
import { listImports } from '@/lib/features/imports/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function ImportPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId, group } = access
  const imports = await listImports(access)
  return (
    <Page
      help="importing"
      wide
      title="Bring in what you have"
      lead="You see what was read before anything is saved, and you can undo it."
      back={backTo(groupId, 'export')}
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
            A spreadsheet of each night’s scores, of only the winners, or of the season’s totals so far.
          </p>
          <Importer groupId={groupId} kind="results" />
        </Card>
      </Columns>
      <PastImports group={group} imports={imports} />
    </Page>
  )
}
