import type { ReactNode } from 'react'
import { PeopleField } from '@/components/roster/people-field'
import { RoleChoices } from '@/components/roster/player-fields'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { addPlayers } from '@/lib/features/roster/actions'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function AddPlayersPage(props: GroupPageProps): Promise<ReactNode> {
  const { groupId } = (await groupPage(props, 'manage-group')).access
  return (
    <Page title="Add players" back={backTo(groupId, 'players')}>
      <Card>
        <Form action={addPlayers} values={{ groupId }}>
          <PeopleField label="Who?" />
          <RoleChoices label="Add each as a" />
          <Submit>Add them</Submit>
        </Form>
      </Card>
      <ButtonLink look="quiet" href={groupPath(groupId, 'import')}>
        I have them in a file
      </ButtonLink>
    </Page>
  )
}
