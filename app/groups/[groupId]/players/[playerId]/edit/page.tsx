import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { EraseDetails } from '@/components/roster/erase-details'
import { ContactFields, RoleChoices } from '@/components/roster/player-fields'
import { Retirement } from '@/components/roster/retirement'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import { listRoster } from '@/lib/core/roster/queries'
import { savePlayer } from '@/lib/features/roster/actions'
import { playerFormValues } from '@/lib/features/roster/form-values'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function EditPlayerPage(
  props: GroupPageProps<{ playerId: string }>,
): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId, playerId } = await props.params
  const roster = await listRoster(access)
  const player = roster.find(({ id }) => id === playerId) ?? notFound()
  return (
    <Page
      title={player.name}
      back={backTo(groupId, 'players')}
      action={
        !player.retiredAt && (
          <ButtonLink look="small" href={groupPath(groupId, `links/${playerId}`)}>
            Her link
          </ButtonLink>
        )
      }
    >
      <Card>
        <Form action={savePlayer} values={{ groupId, playerId }} stored={playerFormValues(player)}>
          <ContactFields />
          <Checkbox
            name="byPhone"
            label="She has no smartphone"
            hint="She is left out of texts, and the hostess is asked to phone her."
          />
          <RoleChoices label="She is a" />
          <Submit>Save</Submit>
        </Form>
      </Card>
      <Retirement
        groupId={groupId}
        player={player}
        subs={roster.filter(({ role, retiredAt }) => role === 'sub' && !retiredAt)}
      />
      <ButtonLink look="quiet" href={groupPath(groupId, `players/${playerId}/merge`)}>
        She is listed twice, or by mistake
      </ButtonLink>
      <EraseDetails groupId={groupId} playerId={playerId} whose="her" />
    </Page>
  )
}
