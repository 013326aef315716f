import type { ReactNode } from 'react'
import { WriteForm } from '@/components/announcements/write-form'
import { Calls } from '@/components/messages/calls'
import { MessageToSend } from '@/components/messages/manual-message-form'
import { backToNight } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { Page } from '@/components/ui/page'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { formatMoment } from '@/lib/base/text/dates'
import { allowed } from '@/lib/core/access/access'
import { takeMessageDown } from '@/lib/features/announcements/actions'
import { listAnnouncements } from '@/lib/features/announcements/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps, type QueryProps } from '@/lib/web/pages'

export default async function WritePage(props: NightPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  const [written, member] = [await listAnnouncements(night, true), allowed(viewer, 'see-group')]
  return (
    <Page title="Write to everyone" back={backToNight(night)}>
      {'sent' in (await props.searchParams) && written.length > 0 && (
        <Notice tone="good">
          <p role="status">
            Your message is on the night’s page, and the site sends it to everyone whom it can reach.
          </p>
        </Notice>
      )}
      {member && <MessageToSend access={member} manualMessage={{ about: 'announcement', night }} />}
      <Calls viewer={viewer} night={night} />
      <Card>
        <WriteForm key={written.length} night={night} />
      </Card>
      {written.length > 0 && (
        <Card title="Written so far">
          <Rows>
            {written.toReversed().map(({ id, author, text, isForAll, at }) => (
              <Row
                key={id}
                title={text}
                detail={`${author}, to ${isForAll ? 'everyone' : 'those who are coming'}, ${formatMoment(at, viewer.group.timeZone)}`}
              >
                <ActionButton
                  action={takeMessageDown}
                  values={{ ...nightFields(night), announcementId: id }}
                  look="small"
                >
                  Take it down
                </ActionButton>
              </Row>
            ))}
          </Rows>
        </Card>
      )}
    </Page>
  )
}
