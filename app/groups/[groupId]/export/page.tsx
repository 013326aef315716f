import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { backTo } from '@/components/site/back'
import { buttonClass, ButtonLink, type ButtonLook } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { EXPORTS } from '@/lib/exports/tables'
import { deleteThisGroup } from '@/lib/groups/actions'
import { groupPath } from '@/lib/site/paths'
import { capitalized } from '@/lib/text/words'

export default async function ExportPage(props: GroupPageProps): Promise<ReactNode> {
  const { groupId, group } = (await groupPage(props, 'manage-group')).access
  const link = (file: string, label: string, look: ButtonLook): ReactNode => (
    <a key={file} href={groupPath(groupId, `export/${file}`)} download className={buttonClass(look)}>
      {look !== 'small' && <Download />} {label}
    </a>
  )
  return (
    <Page title="Take it with you" back={backTo(groupId, 'more')}>
      <Card title="Spreadsheets">
        {link('workbook.xlsx', 'Everything, for Excel', 'primary')}
        <p className="text-soft">Or one at a time, as CSV:</p>
        <div className="flex flex-wrap gap-2">
          {EXPORTS.map((name) => link(`${name}.csv`, capitalized(name), 'small'))}
        </div>
      </Card>
      <Card title="The whole group">
        <p className="text-soft">
          One file that can be restored as a new group, here or on another Head Table site. It has no
          passwords or links in it, but it has everyone’s address.
        </p>
        {link('archive.json', 'Download the archive', 'secondary')}
        <ButtonLink look="quiet" href="/groups/restore">
          Restore an archive
        </ButtonLink>
      </Card>
      <Card>
        <Disclosure summary="Delete this group">
          <Notice tone="warning">
            <p>Every night, card and payment goes for good. Keep a copy first.</p>
            {link('archive.json', 'Download the archive first', 'secondary')}
          </Notice>
          <Form action={deleteThisGroup} values={{ groupId }}>
            <TextField name="name" label={`Type “${group.name}” to confirm`} />
            <Submit look="secondary">Delete it for good</Submit>
          </Form>
        </Disclosure>
      </Card>
    </Page>
  )
}
