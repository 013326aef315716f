import { ChevronRight, PartyPopper } from 'lucide-react'
import type { ReactNode } from 'react'
import { Cover, titleSize } from '@/components/covers/cover'
import { TablesAtAGlance } from '@/components/lineup/tables-filling'
import { FetchAhead } from '@/components/live/fetch-ahead'
import { HostingOffer } from '@/components/nights/hosting-offer'
import { NightButtons, scoringWayOf } from '@/components/nights/night-buttons'
import { NightDetails } from '@/components/nights/night-details'
import { Rsvp } from '@/components/subs/rsvp'
import { AnswerNotes } from '@/components/subs/whos-coming'
import { ButtonLink } from '@/components/ui/button'
import { SURFACE } from '@/components/ui/card'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { formatDate } from '@/lib/base/text/dates'
import { capitalized } from '@/lib/base/text/words'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { attendeeOf, isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHost } from '@/lib/core/records/night-summary'
import { KIND_TITLES, titleOf, tonightOrToday } from '@/lib/core/words/nights'
import { coverOf } from '@/lib/features/covers/covers'
import { nightPath } from '@/lib/web/paths'

type Props = { viewer: Viewer; night: NightRecord }

function headingFor({ status, date, time, kind }: NightRecord, today: string): string {
  if (date === today) return capitalized(tonightOrToday({ time }))
  if (status === 'planned') return traitsOf({ kind }).isSpecial ? KIND_TITLES[kind] : 'Next time'
  return date < today ? 'Not closed yet' : 'Open now'
}

function Banner({
  night,
  heading,
  height,
}: {
  night: NightRecord
  heading: string
  height: string
}): ReactNode {
  return (
    <Link href={nightPath(night)} className="block -outline-offset-6 outline-white">
      <FetchAhead path={nightPath(night)} />
      <Cover name={coverOf(night)} className={height}>
        <p className="font-semibold">
          {heading !== titleOf(night) && `${heading} · `}
          {formatDate(night.date, 'day')}
        </p>
        <h2 className={titleSize(titleOf(night))}>
          {titleOf(night)} <ChevronRight className="inline size-6" />
        </h2>
      </Cover>
    </Link>
  )
}

/** `last` is the night before, which shows how this group keeps score. */
export function NightInvitation({ viewer, night, last }: Props & { last?: NightRecord }): ReactNode {
  const heading = headingFor(night, viewer.group.today)
  const runs = allowedAt(viewer, night, 'run-night')
  const [hosts, seat] = [isHost(night, viewer.player?.id), attendeeOf(night, viewer.player?.id)]
  return (
    <section aria-label={heading} className={`${SURFACE} overflow-hidden`}>
      <Banner night={night} heading={heading} height="min-h-48 sm:min-h-56" />
      <div className="flex flex-col gap-3 p-4 sm:p-6">
        <NightDetails viewer={viewer} night={night} brief />
        {isStillToPlay(night, viewer.group.today) && !traitsOf(night).hasSignUp && (
          <TablesAtAGlance night={night} />
        )}
        {seat && seat.role !== 'member' && traitsOf(night).takesSubs && (
          <Notice tone="good">
            {seat.forPlayer ? `You’re playing for ${seat.forPlayer.name}.` : 'You have a seat.'}
          </Notice>
        )}
        <NightButtons viewer={viewer} night={night} usualWay={last && scoringWayOf(last)} />
        {hosts && night.status === 'planned' && (
          <ButtonLink href={nightPath(night)}>
            <PartyPopper /> Get ready to host
          </ButtonLink>
        )}
        {night.givenUpById && <HostingOffer viewer={viewer} night={night} />}
        {runs && <AnswerNotes night={night} />}
        {runs && isStillToPlay(night, viewer.group.today) && (
          <div className="flex flex-wrap gap-x-6">
            <ButtonLink look="quiet" href={nightPath(night, 'write')}>
              Write to everyone
            </ButtonLink>
            {night.date === viewer.group.today && (
              <ButtonLink look="quiet" href={nightPath(night, 'postpone')}>
                Postpone
              </ButtonLink>
            )}
          </div>
        )}
        {!(runs && night.status === 'open') && <Rsvp viewer={viewer} night={night} />}
      </div>
    </section>
  )
}

/** A night that can wait, such as the one after tonight's. */
export function OtherNight({ viewer, night }: Props): ReactNode {
  const heading = headingFor(night, viewer.group.today)
  return (
    <section aria-label={heading} className={`${SURFACE} overflow-hidden`}>
      <Banner night={night} heading={heading} height="min-h-40" />
    </section>
  )
}
