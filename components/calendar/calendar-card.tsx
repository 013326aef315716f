import type { ReactNode } from 'react'
import { ReachNotice } from '@/components/site/reach-notice'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { FirstFew, Row } from '@/components/ui/rows'
import { CopyButton } from '@/components/ui/share'
import { ActionButton } from '@/components/ui/submit'
import type { Reach } from '@/lib/base/settings/addresses'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { describeWhen } from '@/lib/core/words/nights'
import { makeCalendarAddress } from '@/lib/features/calendar/actions'
import { nightPath } from '@/lib/web/paths'
import { WhereFilesOpen } from './where-files-open'

type Props = { groupId: string; address: string | null; reach: Reach; userAgent: string }

/** `webcal:` does nothing on Android, and Google Calendar subscribes only from a computer. */
function Subscribing({ address, userAgent }: { address: string; userAgent: string }): ReactNode {
  const webcal = address.replace(/^https?/, 'webcal')
  const copy = <CopyButton text={address} label="Copy your calendar’s address" />
  if (/Android/.test(userAgent))
    return (
      <>
        <p>
          Google Calendar can subscribe only from a computer. Send yourself this address, and add it there
          under Other calendars, From URL. It then shows on your phone too.
        </p>
        <div>{copy}</div>
      </>
    )
  return (
    <div className="flex flex-wrap gap-3">
      <a href={webcal} className={buttonClass('primary')}>
        Subscribe
      </a>
      {!/iPhone|iPad/.test(userAgent) && (
        <a
          href={`https://calendar.google.com/calendar/render?cid=${encodeURIComponent(webcal)}`}
          target="_blank"
          rel="noreferrer"
          className={buttonClass('secondary')}
        >
          Use Google Calendar
        </a>
      )}
      {copy}
    </div>
  )
}

const NIGHTS_SHOWN = 3

/** Works on Android too, and does not follow later changes. */
export function OneNightAtATime({ nights }: { nights: NightSummary[] }): ReactNode {
  if (nights.length === 0) return null
  const rows = nights.map((night) => (
    <Row key={night.id} title={formatDate(night.date, 'day')} detail={formatTime(night.time)}>
      <a href={nightPath(night, 'calendar')} download className={buttonClass('small')}>
        Add this night<span className="sr-only">: {describeWhen(night)}</span>
      </a>
    </Row>
  ))
  return (
    <WhereFilesOpen>
      <Card title="Or one night at a time">
        <FirstFew rows={rows} shown={NIGHTS_SHOWN} more="Later nights" />
        <p className="text-soft">A night that you add this way won’t change if the plan does.</p>
      </Card>
    </WhereFilesOpen>
  )
}

export function CalendarCard({ groupId, address, reach, userAgent }: Props): ReactNode {
  return (
    <Card title="Your calendar">
      <p className="text-soft">
        Subscribe once, and every night appears in your phone’s calendar. A change can take a day to show
        there, so look here for the latest.
      </p>
      {address && (
        <>
          <Subscribing address={address} userAgent={userAgent} />
          <p className="text-soft">It shows people’s addresses, so keep it to yourself.</p>
          <ReachNotice reach={reach} />
        </>
      )}
      <ActionButton action={makeCalendarAddress} values={{ groupId }} look={address ? 'quiet' : 'primary'}>
        {address ? 'Replace the address' : 'Set up my calendar'}
      </ActionButton>
    </Card>
  )
}
