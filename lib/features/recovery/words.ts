import { MINUTE_MS, nowMs } from '@/lib/base/clock'
import { counted } from '@/lib/base/text/words'
import type { SiteTrouble } from '@/lib/core/outbox/letters'

export const TROUBLE_WORDS: Record<SiteTrouble, { subject: string; text: string }> = {
  disk: {
    subject: 'The site’s disk is nearly full',
    text: 'The site stops when its disk is full. Download a backup, then make the disk larger at your host.',
  },
  folder: {
    subject: 'The site’s backups are failing',
    text: 'The site can’t save backups on its own disk. Download one now, then check the disk at your host.',
  },
  bucket: {
    subject: 'Backups aren’t reaching your bucket',
    text: 'The site couldn’t copy its backup to your bucket. It tries again every hour. Until that works, download one.',
  },
  mail: {
    subject: 'The site’s mail isn’t going out',
    text: 'Your mail service is turning the site away. The mail waits, and is tried again. If it is a daily limit, that passes by itself. Otherwise check the settings, then send a test mail.',
  },
  texts: {
    subject: 'The site’s texts aren’t getting through',
    text: 'Twilio or the phone companies are blocking them, so players are told another way. Once that is mended, send a test text.',
  },
}

const UNITS = [
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const

/** "3 days ago", which is right in any time zone. */
export function ago(moment: Date): string {
  const minutes = (nowMs() - moment.getTime()) / MINUTE_MS
  const [unit, length] = UNITS.find(([, each]) => minutes >= 2 * each) ?? []
  return unit && length ? `${counted(Math.floor(minutes / length), unit)} ago` : 'a moment ago'
}

export function describeDownload(at: Date | null): string {
  return at ? `Your last copy is from ${ago(at)}.` : 'You haven’t downloaded one yet.'
}
