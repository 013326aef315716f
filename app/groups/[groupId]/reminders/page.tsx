import type { ReactNode } from 'react'
import { backTo } from '@/components/site/back'
import { ReachNotice } from '@/components/site/reach-notice'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { CopyButton } from '@/components/ui/share'
import { ActionButton } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { makeCalendarAddress } from '@/lib/calendar/actions'
import { chooseMail } from '@/lib/mail/actions'
import { sendsMail } from '@/lib/mail/outbox'
import { findOwnReminders } from '@/lib/mail/queries'
import { calendarPath } from '@/lib/site/paths'
import { sharedAddress } from '@/lib/site/shared-address'

export default async function RemindersPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'choose-own-reminders')
  const { groupId } = access
  const [{ email, wantsMail, calendarToken }, { origin, reach }] = await Promise.all([
    findOwnReminders(access),
    sharedAddress(),
  ])
  const address = calendarToken && origin + calendarPath(calendarToken)
  return (
    <Page title="Calendar and reminders" back={backTo(groupId, 'more')}>
      <Card title="Your calendar">
        <p className="text-soft">
          Subscribe once, and every night appears in your phone’s calendar and stays up to date.
        </p>
        {address && (
          <>
            <div className="flex flex-wrap gap-3">
              <a href={address.replace(/^https?/, 'webcal')} className={buttonClass('primary')}>
                Subscribe
              </a>
              <CopyButton text={address} label="Copy your calendar’s address" />
            </div>
            <p className="text-soft">
              For Google Calendar, copy the address and add it under “From URL”. It shows people’s addresses,
              so keep it to yourself.
            </p>
            <ReachNotice reach={reach} />
          </>
        )}
        <ActionButton
          action={makeCalendarAddress}
          values={{ groupId }}
          look={address ? 'quiet' : 'primary'}
          confirm={address ? 'Calendars that use the old address will stop updating. Replace it?' : undefined}
        >
          {address ? 'Replace the address' : 'Set up my calendar'}
        </ActionButton>
      </Card>
      {sendsMail() && (
        <Card title="Mail">
          <Form action={chooseMail} values={{ groupId, wanted: `${!wantsMail}` }}>
            <SubmitTick
              checked={wantsMail}
              label="Mail me reminders and requests"
              hint={email ?? 'We have no e-mail address for you yet.'}
            />
          </Form>
        </Card>
      )}
    </Page>
  )
}
