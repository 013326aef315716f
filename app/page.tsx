import { redirect } from 'next/navigation'
import { currentAccount } from '@/lib/auth/current'
import { currentGrants } from '@/lib/auth/session'
import { groupsFor } from '@/lib/groups/queries'
import { groupPath } from '@/lib/site/paths'
import { runtime } from '@/lib/site/runtime'

export default async function FrontDoor(): Promise<never> {
  const [first, second] = await groupsFor(await currentGrants())
  if (first) redirect(second ? '/groups' : groupPath(first.id))
  if (await currentAccount()) redirect('/groups/new')
  redirect(runtime().demo ? '/demo' : '/sign-in')
}
