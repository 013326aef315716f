import type { ReactNode } from 'react'
import { BigScreen } from '@/components/screen/big-screen'
import { QrCode } from '@/components/ui/qr-code'
import { nightPage, type NightPageProps } from '@/lib/auth/pages'
import { roomToken } from '@/lib/play/room'
import { readPlayView } from '@/lib/play/view'
import { roomPath } from '@/lib/site/paths'
import { sharedAddress } from '@/lib/site/shared-address'

export default async function ScreenPage(props: NightPageProps): Promise<ReactNode> {
  const { access, night } = await nightPage(props, 'see-night')
  const [view, token, { origin }] = await Promise.all([
    readPlayView(access),
    roomToken(access, night),
    sharedAddress(),
  ])
  return (
    <>
      <title>The big screen · Head Table</title>
      <BigScreen
        initial={view}
        title={access.group.name}
        code={token && <QrCode text={origin + roomPath(token)} label="Tonight’s QR code" />}
      />
    </>
  )
}
