import type { ReactNode } from 'react'
import { OrganizerLinks, OrganizerList, WhichPlayer } from '@/components/groups/organizers'
import { backTo } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { listRoster } from '@/lib/core/roster/queries'
import { listOrganizers } from '@/lib/features/groups/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function OrganizersPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const [{ organizers, invitations }, roster, address] = await Promise.all([
    listOrganizers(access),
    listRoster(access),
    sharedAddress(),
  ])
  return (
    <Page title="Organizers" back={backTo(access.groupId, 'settings')}>
      <WhichPlayer access={access} organizers={organizers} roster={roster} />
      <OrganizerList access={access} organizers={organizers} />
      <OrganizerLinks access={access} invitations={invitations} address={address} />
    </Page>
  )
}
