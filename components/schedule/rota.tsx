import { Shuffle } from 'lucide-react'
import type { ReactNode } from 'react'
import { DateTile, NightBadges } from '@/components/nights/night-heading'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { YouBadge } from '@/components/ui/notice'
import { ActionButton, Submit } from '@/components/ui/submit'
import { allowed } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import { monthOf } from '@/lib/bunco/dates'
import { isHost, needsHostess, type NightSummary } from '@/lib/nights/summary'
import { assignRota, volunteer } from '@/lib/schedule/actions'
import type { RotaMember } from '@/lib/schedule/queries'
import { whyNobodyCanHost } from '@/lib/schedule/words'
import { nightFields, nightPath } from '@/lib/site/paths'
import { formatDate, monthName } from '@/lib/text/dates'
import { listed } from '@/lib/text/words'

type Props = {
  viewer: Viewer
  title: string
  seasonId?: string
  hasEarlier: boolean
  nights: NightSummary[]
  members: RotaMember[]
}

export function Rota({ viewer, title, seasonId, hasEarlier, nights, members }: Props): ReactNode {
  const hasGaps = nights.some(needsHostess)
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
