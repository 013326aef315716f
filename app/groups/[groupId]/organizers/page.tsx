import type { ReactNode } from 'react'
import { Invitations, OrganizerList, WhichPlayer } from '@/components/groups/organizers'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { listOrganizers } from '@/lib/groups/queries'
import { listRoster } from '@/lib/roster/queries'
import { groupPath } from '@/lib/site/paths'
import { sharedAddress } from '@/lib/site/shared-address'

export default async function OrganizersPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const [{ organizers, invitations }, roster, address] = await Promise.all([
    listOrganizers(access),
    listRoster(access),
    sharedAddress(),
  ])
  return (
    <Page title="Organizers" back={{ href: groupPath(access.groupId, 'more'), label: 'More' }}>
      <WhichPlayer access={access} organizers={organizers} roster={roster} />
      <OrganizerList access={access} organizers={organizers} />
      <Invitations access={access} invitations={invitations} address={address} />
    </Page>
  )
}
