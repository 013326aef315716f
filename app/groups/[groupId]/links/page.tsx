import type { ReactNode } from 'react'
import { LinkList } from '@/components/roster/personal-links'
import { backTo } from '@/components/site/back'
import { ReachNotice } from '@/components/site/reach-notice'
import { ButtonLink } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { mailInvitations } from '@/lib/mail/actions'
import { sendsMail } from '@/lib/mail/outbox'
import { listLinks } from '@/lib/roster/queries'
import { groupPath } from '@/lib/site/paths'
import { sharedAddress } from '@/lib/site/shared-address'

export default async function LinksPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { group } = access
  const [links, { origin, reach }] = await Promise.all([listLinks(access), sharedAddress()])
  return (
    <Page
      title="Everyone’s links"
      lead="A link lets one player in with no password. Send each her own, never to the group chat."
      back={backTo(group.id, 'players')}
    >
      <ReachNotice reach={reach} />
      {sendsMail() && links.length > 0 && (
        <ActionButton action={mailInvitations} values={{ groupId: group.id }}>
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
