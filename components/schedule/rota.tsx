import { Shuffle } from 'lucide-react'
import type { ReactNode } from 'react'
import { NightBadges } from '@/components/nights/night-heading'
import { Card } from '@/components/ui/card'
import { DateTile } from '@/components/ui/date-tile'
import { Form } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { YouBadge } from '@/components/ui/notice'
import { ActionButton, Submit } from '@/components/ui/submit'
import { formatDate, monthName } from '@/lib/base/text/dates'
import { listed } from '@/lib/base/text/words'
import { monthOf } from '@/lib/bunco/dates'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import {
  isAhead,
  isHost,
  isTurnAtHosting,
  needsHostess,
  type NightSummary,
} from '@/lib/core/records/night-summary'
import { assignRota, volunteer } from '@/lib/features/schedule/actions'
import type { RotaMember } from '@/lib/features/schedule/queries'
import { whyNobodyCanHost } from '@/lib/features/schedule/words'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = {
  viewer: Viewer
  title: string
  seasonId?: string
  hasEarlier: boolean
  nights: NightSummary[]
  members: RotaMember[]
}

export function Rota({ viewer, title, seasonId, hasEarlier, nights, members }: Props): ReactNode {
  const hasGaps = nights.filter(isTurnAtHosting).some(needsHostess)
  return (
    <Card title={title}>
      {seasonId && allowed(viewer, 'manage-group') && (
        <Form
          action={assignRota}
          values={{ groupId: viewer.group.id, seasonId }}
          className={hasGaps ? 'flex flex-col gap-2' : 'contents'}
        >
          {hasGaps && (
            <Submit name="how" value="fairly">
              <Shuffle /> Assign hostesses
            </Submit>
          )}
          {hasGaps && hasEarlier && (
            <Submit name="how" value="as-before" look="secondary">
              Repeat last season’s order
            </Submit>
          )}
        </Form>
      )}
      <ul className="divide-y divide-line">
        {nights.map((night) => (
          <li
            key={night.id}
            aria-label={monthName(monthOf(night.date))}
            className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2"
          >
            <Link href={nightPath(night)} className="flex grow basis-[9rem] items-center gap-3">
              <DateTile date={night.date} />
              <span className="min-w-0">
                <span className="sr-only">{formatDate(night.date, 'day')}: </span>
                <span className={night.hosts.length > 0 ? 'font-semibold' : 'text-soft'}>
                  {listed(night.hosts.map(({ name }) => name)) || 'Open'}
                </span>{' '}
                {isHost(night, viewer.player?.id) && <YouBadge />}{' '}
                <NightBadges night={night} today={viewer.group.today} />
                {members.some(
                  ({ id, blockedMonths }) =>
                    id === night.hosts[0]?.id && blockedMonths.includes(monthOf(night.date)),
                ) &&
                  isAhead(night, viewer.group.today) && (
                    <span className="block font-semibold text-berry">
                      She has said that she can’t host that month.
                    </span>
                  )}
                {needsHostess(night) && (
                  <span className="block font-semibold text-berry">{whyNobodyCanHost(night, members)}</span>
                )}
              </span>
            </Link>
            {needsHostess(night) && allowed(viewer, 'edit-own-details') && (
              <ActionButton action={volunteer} values={{ ...nightFields(night), offer: 'host' }} look="small">
                I’ll host
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  )
}
