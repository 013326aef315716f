import type { ReactNode } from 'react'
import { Invitations, OrganizerList, WhichPlayer } from '@/components/groups/organizers'
import { backTo } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { listOrganizers } from '@/lib/groups/queries'
import { listRoster } from '@/lib/roster/queries'
import { sharedAddress } from '@/lib/site/shared-address'

export default async function OrganizersPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const [{ organizers, invitations }, roster, address] = await Promise.all([
    listOrganizers(access),
    listRoster(access),
    sharedAddress(),
  ])
  return (
    <Page title="Organizers" back={backTo(access.groupId, 'more')}>
      <WhichPlayer access={access} organizers={organizers} roster={roster} />
      <OrganizerList access={access} organizers={organizers} />
      <Invitations access={access} invitations={invitations} address={address} />
    </Page>
  )
}
