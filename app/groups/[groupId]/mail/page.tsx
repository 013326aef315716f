import type { ReactNode } from 'react'
import { backTo } from '@/components/site/back'
import { Card, Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { Row, Rows } from '@/components/ui/rows'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { sendsMail } from '@/lib/mail/outbox'
import { listMailFailures } from '@/lib/mail/queries'

export default async function MailPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const failures = await listMailFailures(access)
  return (
    <Page title="Mail" back={backTo(access.groupId, 'more')}>
      {failures.length > 0 ? (
        <Card title="Not delivered">
          <p className="text-soft">
            Check her address, or show this to whoever runs the site. Meanwhile you can text her.
          </p>
          <Rows>
            {failures.map(({ id, failure, givenUp }) => (
              <Row key={id} title={givenUp ? 'Too late to send' : 'Will try again'} detail={failure} />
            ))}
          </Rows>
        </Card>
      ) : (
        <Empty title={sendsMail() ? 'No trouble with mail' : 'This site sends no mail'}>
          <p>
            {sendsMail()
              ? 'Anything that can’t be delivered will be listed here.'
              : 'Everything works by text message. Whoever runs the site can turn mail on.'}
          </p>
        </Empty>
      )}
    </Page>
  )
}
