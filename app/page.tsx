import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { FrontPage } from '@/components/site/front-page'
import { runtime } from '@/lib/base/runtime/runtime'
import { awaitsSetUpCode } from '@/lib/features/accounts/organizer-links'
import { groupsFor } from '@/lib/features/groups/queries'
import { currentAccount } from '@/lib/web/current'
import { groupPath } from '@/lib/web/paths'
import { currentGrants } from '@/lib/web/session'

export default async function FrontDoor(): Promise<ReactNode> {
  const { demo, settings } = runtime()
  const [first, second] = await groupsFor(await currentGrants())
  if (first) redirect(second ? '/groups' : groupPath(first.id))
  if (await currentAccount()) redirect('/groups/new')
  if (!settings.openSignup || (await awaitsSetUpCode())) redirect(demo ? '/demo' : '/sign-in')
  return <FrontPage />
}
