import { ArrowDownUp, CircleHelp, Dices, PiggyBank, Send, Server, Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Face } from '@/components/ui/face'
import { Columns } from '@/components/ui/page'
import { LinkRow, Rows } from '@/components/ui/rows'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { hasMoney } from '@/lib/core/records/has-money'
import { currentAccount } from '@/lib/web/current'
import { groupPath } from '@/lib/web/paths'
import { accountTitle, OwnLinks } from './own-links'

type Props = { viewer: Viewer }

async function GroupLinks({ viewer }: Props): Promise<ReactNode> {
  const at = (page: string): string => groupPath(viewer.group.id, page)
  return (
    <Card title="The group">
      <Rows>
        <LinkRow href={at('rules')} icon={<Dices />} title="House rules and prizes" />
        {(await hasMoney(viewer)) && <LinkRow href={at('kitty')} icon={<PiggyBank />} title="The kitty" />}
        {allowed(viewer, 'manage-group') && (
          <>
            <LinkRow
              href={at('mail')}
              icon={<Send />}
              title="What the site sends"
              detail="When, and whom it can’t reach"
            />
            <LinkRow
              href={at('settings')}
              icon={<Settings />}
              title="Group settings"
              detail="Name, organizers, seasons and history"
            />
            <LinkRow href={at('export')} icon={<ArrowDownUp />} title="Import or export" />
          </>
        )}
      </Rows>
    </Card>
  )
}

/** An organizer's own settings are a page further, since she comes here for the group's. */
async function YourLinks({ viewer }: Props): Promise<ReactNode> {
  const { group, player, organizer } = viewer
  const organizes = allowed(viewer, 'manage-group')
  return (
    <Rows>
      {!organizes && <OwnLinks viewer={viewer} />}
      <LinkRow
        href={groupPath(group.id, 'you')}
        icon={<Face name={player?.name ?? organizer?.name} />}
        title={accountTitle(viewer)}
        detail={organizes && player ? 'Phone, reminders, hosting months' : undefined}
      />
      {(await currentAccount())?.isOperator && (
        <LinkRow href="/site" icon={<Server className="w-[44px]" />} title="Running the site" />
      )}
    </Rows>
  )
}

export function MoreMenu({ viewer }: Props): ReactNode {
  return (
    <Columns>
      {allowed(viewer, 'see-group') && <GroupLinks viewer={viewer} />}
      <Card title="You">
        <YourLinks viewer={viewer} />
      </Card>
      <Card>
        <Rows>
          <LinkRow href="/help" icon={<CircleHelp />} title="Help" detail="How to play, host and organize" />
        </Rows>
      </Card>
    </Columns>
  )
}
