import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { AwayCard } from '@/components/away/away-card'
import { WishesForm } from '@/components/schedule/month-wishes'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { saveHostingWishes } from '@/lib/features/schedule/actions'
import { listRotaMembers } from '@/lib/features/schedule/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function HostingWishesPage(
  props: GroupPageProps<{ playerId: string }>,
): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const { groupId, playerId } = await props.params
  const isHerself = playerId === access.playerId
  if (!isHerself && !allowed(viewer, 'manage-group')) notFound()
  const member = (await listRotaMembers(access)).find(({ id }) => id === playerId) ?? notFound()
  return (
    <Page
      title={isHerself ? 'Your months' : `${member.name}’s months`}

      back={backTo(groupId, 'hosting')}
    >
      <AwayCard access={access} member={member} />
      <Card title="Months for hosting">
        <p className="text-soft">Nobody is given a month that she can’t host.</p>
        <WishesForm member={member} action={saveHostingWishes} values={{ groupId }} />
      </Card>
    </Page>
  )
}
