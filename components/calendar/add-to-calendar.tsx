import Link from 'next/link'
import type { ReactNode } from 'react'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { groupPath, nightPath } from '@/lib/web/paths'
import { WhereFilesOpen } from './where-files-open'

const LOOK = '-my-2.5 flex min-h-11 items-center text-link'

export function AddToCalendar({ viewer, night }: { viewer: Viewer; night: NightSummary }): ReactNode {
  const subscribing = allowed(viewer, 'choose-own-reminders') ? (
    <Link href={groupPath(night.groupId, 'reminders')} className={LOOK}>
      Add to calendar
    </Link>
  ) : (
    'To add it to your calendar, open this site in Safari.'
  )
  return (
    <WhereFilesOpen otherwise={subscribing}>
      <a href={nightPath(night, 'calendar')} download className={LOOK}>
        Add to calendar
      </a>
    </WhereFilesOpen>
  )
}
