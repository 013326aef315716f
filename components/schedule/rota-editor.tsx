import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { authorize } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { listNights } from '@/lib/features/nights/queries'
import { editRota } from '@/lib/features/schedule/actions'
import { rotaFormValues } from '@/lib/features/schedule/form-values'
import { listRotaMembers, nightsToHost } from '@/lib/features/schedule/queries'
import { listSeasons } from '@/lib/features/seasons/queries'
import { RotaFields } from './rota-fields'

/** "Who hosts when", for an organizer. */
export async function RotaEditor({
  viewer,
  isMovingIn = false,
}: {
  viewer: Viewer
  isMovingIn?: boolean
}): Promise<ReactNode> {
  const access = authorize(viewer, 'see-group')
  const { id: groupId, today } = viewer.group
  const [all, members, [latest]] = await Promise.all([
    listNights(access, access),
    listRotaMembers(access),
    listSeasons(access),
  ])
  const nights = nightsToHost(all, today)
  // A sub may have been given a night on its own page.
  const otherHosts = nights
    .flatMap(({ hosts }) => hosts)
    .filter(({ id, retired }) => !retired && !members.some((member) => member.id === id))
  return (
    <Card>
      <Form
        action={editRota}
        values={{ groupId, isMovingIn: isMovingIn ? 'on' : undefined }}
        stored={rotaFormValues(nights)}
      >
        <RotaFields
          members={members}
          otherHosts={[...new Map(otherHosts.map(({ id, name }) => [id, { id, name }])).values()]}
          hasEarlier={all.some(({ date, hosts }) => date < (latest?.from ?? '') && hosts.length > 0)}
          saveWords={isMovingIn ? 'Save, and go on' : 'Save'}
        />
      </Form>
    </Card>
  )
}
