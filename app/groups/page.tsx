import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { SiteTroubles } from '@/components/recovery/safekeeping'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { LinkRow, Rows } from '@/components/ui/rows'
import { groupsFor } from '@/lib/features/groups/queries'
import { currentAccount } from '@/lib/web/current'
import { groupPath } from '@/lib/web/paths'
import { currentGrants } from '@/lib/web/session'

export default async function GroupsPage(): Promise<ReactNode> {
  const [groups, account] = await Promise.all([groupsFor(await currentGrants()), currentAccount()])
  if (groups.length === 0) redirect('/')
  return (
    <StandalonePage title="Your groups">
      <SiteTroubles />
      <Rows>
        {groups.map(({ id, name }) => (
          <LinkRow key={id} href={groupPath(id)} title={name} />
        ))}
      </Rows>
      {account && (
        <ButtonLink look="secondary" href="/groups/new">
          Start another group
        </ButtonLink>
      )}
    </StandalonePage>
  )
}
