import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { EraseDetails } from '@/components/roster/erase-details'
import { ContactFields } from '@/components/roster/player-fields'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { listRoster } from '@/lib/core/roster/queries'
import { saveOwnDetails } from '@/lib/features/roster/actions'
import { playerFormValues } from '@/lib/features/roster/form-values'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function OwnDetailsPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'edit-own-details')
  const player = (await listRoster(access)).find(({ id }) => id === access.playerId) ?? notFound()
  return (
    <Page
      title="Your details"
      lead="The other members can see these."
      back={backTo(access.groupId, 'players')}
    >
      <Card>
        <Form action={saveOwnDetails} values={{ groupId: access.groupId }} stored={playerFormValues(player)}>
          <ContactFields />
          <Submit>Save</Submit>
        </Form>
      </Card>
      <EraseDetails groupId={access.groupId} playerId={player.id} whose="your" />
    </Page>
  )
}
