import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import { listed } from '@/lib/base/text/words'
import type { Access } from '@/lib/core/access/access'
import { sayArrivalsAreRight } from '@/lib/features/joining/actions'
import { listArrivals } from '@/lib/features/joining/queries'
import { groupPath } from '@/lib/web/paths'

export async function Arrivals({ access }: { access: Access<'manage-group'> }): Promise<ReactNode> {
  const { groupId } = access
  const arrivals = await listArrivals(access)
  const latest = arrivals.at(-1)
  if (!latest) return null
  const names = [...new Set(arrivals.map(({ name }) => name))]
  return (
    <Card title="New on the site">
      <p>
        {listed(names)} came in on {arrivals.length === 1 ? 'a new phone' : 'new phones'}.
      </p>
      <div className="flex flex-wrap items-center gap-3">
        <ActionButton
          action={sayArrivalsAreRight}
          values={{ groupId, until: latest.at.toISOString() }}
          look="small"
        >
          That’s fine
        </ActionButton>
        <ButtonLink
          look="quiet"
          href={groupPath(groupId, names.length === 1 ? `links/${latest.id}` : 'links')}
        >
          Wrong person?
        </ButtonLink>
      </div>
    </Card>
  )
}
