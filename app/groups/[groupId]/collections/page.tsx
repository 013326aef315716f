import type { ReactNode } from 'react'
import { CollectionFields } from '@/components/collections/collection-fields'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import type { Person } from '@/lib/base/text/names'
import { authorize } from '@/lib/core/access/access'
import { hasEnded } from '@/lib/core/records/season-result'
import { listRoster } from '@/lib/core/roster/queries'
import { startCollection } from '@/lib/features/collections/actions'
import { findTreasurer } from '@/lib/features/kitty/queries'
import { listSeasons } from '@/lib/features/seasons/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function NewCollectionPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'keep-kitty')
  const { groupId, group, playerId } = access
  const member = authorize(viewer, 'see-group')
  const [roster, seasons, treasurer] = await Promise.all([
    listRoster(member),
    listSeasons(member),
    findTreasurer(member),
  ])
  const named = ({ id, name }: Person): Person => ({ id, name })
  return (
    <Page help="organizing#collections" title="Start a collection" back={backTo(groupId, 'kitty')}>
      <Card>
        <Form action={startCollection} values={{ groupId }}>
          <CollectionFields
            members={roster.filter(({ role, retiredAt }) => role === 'member' && !retiredAt).map(named)}
            seasons={seasons
              .filter((season) => !hasEnded(season, group.today))
              .reverse()
              .map(named)}
            herself={playerId}
            holderId={treasurer?.id ?? playerId}
            hasPot={group.prizePlan.buyIn > 0}
          />
          <Submit>Start collecting</Submit>
        </Form>
      </Card>
    </Page>
  )
}
