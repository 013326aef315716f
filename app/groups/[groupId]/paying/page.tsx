import type { ReactNode } from 'react'
import { PayNamesForm } from '@/components/paying/pay-forms'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Page } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function PayingPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-paying')
  const [own, organizer] = [allowed(viewer, 'choose-how-paid'), allowed(viewer, 'manage-group')]
  return (
    <Page
      help="playing#paying"
      title="Getting paid"
      lead="Whoever owes you gets a button that opens your app with the amount. The site never moves money."
      back={backTo(access.groupId, 'more')}
    >
      {own && <PayNamesForm access={own} />}
      {organizer && (
        <ButtonLink look="quiet" href={groupPath(access.groupId, 'kitty')}>
          Choose the treasurer, in the kitty
        </ButtonLink>
      )}
    </Page>
  )
}
