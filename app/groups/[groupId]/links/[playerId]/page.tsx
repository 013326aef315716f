import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { Phones } from '@/components/joining/phones'
import { SendLink } from '@/components/roster/personal-links'
import { backTo } from '@/components/site/back'
import { ReachNotice } from '@/components/site/reach-notice'
import { Card } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { QrCode } from '@/components/ui/qr-code'
import { ActionButton } from '@/components/ui/submit'
import { replacePersonalLink } from '@/lib/features/joining/actions'
import { listLinks } from '@/lib/features/roster/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { personalLinkPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function LinkPage(props: GroupPageProps<{ playerId: string }>): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId, playerId } = await props.params
  const [links, { origin, reach }] = await Promise.all([listLinks(access), sharedAddress()])
  const player = links.find(({ id }) => id === playerId) ?? notFound()
  return (
    <Page
      title={`${player.name}’s link`}

      back={backTo(groupId, 'links')}
    >
      <Phones access={access} playerId={playerId} />
      <Card>
        <p className="text-soft">She can point her phone’s camera at this.</p>
        <QrCode text={origin + personalLinkPath(player.token)} label={`QR code of ${player.name}’s link`} />
        <SendLink group={access.group} origin={origin} player={player} />
      </Card>
      <ReachNotice reach={reach} />
      <Card title="Sent to the wrong person?">
        <ActionButton action={replacePersonalLink} values={{ groupId, playerId }}>
          Replace her link
        </ActionButton>
      </Card>
    </Page>
  )
}
