import type { ReactNode } from 'react'
import { Cover } from '@/components/covers/cover'
import { BigScreen } from '@/components/play/big-screen'
import { QrCode } from '@/components/ui/qr-code'
import { titleOf } from '@/lib/core/words/nights'
import { coverOf } from '@/lib/features/covers/covers'
import { readPlayView } from '@/lib/features/play/queries'
import { roomToken } from '@/lib/features/play/room-code'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { roomPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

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
        cover={
          <Cover name={coverOf(night)} className="min-h-[9em] grow rounded-3xl">
            <h2 className="text-center text-[3.5em]">{titleOf(night)}</h2>
          </Cover>
        }
        code={token && <QrCode text={origin + roomPath(token)} label="The QR code to join the game" />}
      />
    </>
  )
}
