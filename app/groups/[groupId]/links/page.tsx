import type { ReactNode } from 'react'
import { GroupLink } from '@/components/joining/group-link'
import { LinkList } from '@/components/roster/personal-links'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { sendsMail } from '@/lib/core/outbox/reach'
import { mailPersonalLinks } from '@/lib/features/delivery/actions'
import { listLinks } from '@/lib/features/roster/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function LinksPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { group } = access
  const [links, { origin }] = await Promise.all([listLinks(access), sharedAddress()])
  return (
    <Page
      help="organizing#start-a-group"
      title="Everyone’s links"
      lead="Nobody needs a password. Send one link to the group text, or each her own."
      back={backTo(group.id, 'players')}
    >
      <GroupLink access={access} origin={origin} />
      {sendsMail() && links.length > 0 && (
        <ActionButton action={mailPersonalLinks} values={{ groupId: group.id }}>
          Mail everyone who isn’t in yet
        </ActionButton>
      )}
      {links.length === 0 && (
        <Empty title="No players yet">
          <ButtonLink href={groupPath(group.id, 'players/add')}>Add players</ButtonLink>
        </Empty>
      )}
      <LinkList
        group={group}
        origin={origin}
        title="Members"
        players={links.filter(({ role }) => role === 'member')}
      />
      <LinkList
        group={group}
        origin={origin}
        title="Subs"
        players={links.filter(({ role }) => role === 'sub')}
      />
    </Page>
  )
}
