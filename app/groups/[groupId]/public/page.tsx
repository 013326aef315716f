import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { backTo } from '@/components/site/back'
import { PublicNames } from '@/components/standings/public-names'
import { ButtonLink, ButtonRow } from '@/components/ui/button'
import { Card, Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { setPublicLink } from '@/lib/features/story/actions'
import { listPublicPeople, publicToken } from '@/lib/features/story/public'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { publicPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function PublicLinkPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId, group } = access
  const [token, people, { origin }] = await Promise.all([
    publicToken(access),
    listPublicPeople(access),
    sharedAddress(),
  ])
  return (
    <Page
      title="Public standings"
      lead="Anyone with the link sees the standings and the latest winners, under the names below. No money, contact details or addresses."
      back={backTo(groupId, 'settings')}
    >
      {token ? (
        <Card title="The link is on">
          <ReadyMessage message={`The standings for ${group.name}: ${origin}${publicPath(token)}`} />
          <ButtonRow>
            <ButtonLink look="secondary" href={publicPath(token)}>
              See what they see
            </ButtonLink>
            <ActionButton action={setPublicLink} values={{ groupId, on: 'yes' }}>
              Replace the link
            </ActionButton>
            <ActionButton action={setPublicLink} values={{ groupId }}>
              Turn it off
            </ActionButton>
          </ButtonRow>
        </Card>
      ) : (
        <Empty title="The link is off">
          <ActionButton action={setPublicLink} values={{ groupId, on: 'yes' }} look="primary">
            Turn it on
          </ActionButton>
        </Empty>
      )}
      <PublicNames groupId={groupId} people={people} />
    </Page>
  )
}
