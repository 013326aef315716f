import type { ReactNode } from 'react'
import { LiveRefresh } from '@/components/live/live-refresh'
import { backToNight } from '@/components/site/back'
import { ReachNotice } from '@/components/site/reach-notice'
import { Card, Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { QrCode } from '@/components/ui/qr-code'
import { CopyButton, TextButton } from '@/components/ui/share'
import { ActionButton } from '@/components/ui/submit'
import { allowedAt } from '@/lib/core/access/access'
import { tonightOrToday } from '@/lib/core/words/nights'
import { replaceRoomCode } from '@/lib/features/play/actions'
import { roomToken } from '@/lib/features/play/room-code'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { roomPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function RoomCodePage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'see-night')
  const [token, { origin, reach }] = await Promise.all([roomToken(access, night), sharedAddress()])
  const link = token && origin + roomPath(token)
  return (
    <Page title="Scan to play" lead="Point your camera here and pick your name." back={backToNight(night)}>
      <LiveRefresh {...nightFields(night)} />
      {link ? (
        <>
          <Card>
            <QrCode text={link} label="The QR code to join the game" />
            <p className="text-center text-soft">
              It opens this night only, until noon the next day. On a television, open the link and choose the
              big screen.
            </p>
            <div className="flex flex-wrap justify-center gap-2">
              <TextButton message={link} label={`Text ${tonightOrToday(night)}’s link`} />
              <CopyButton text={link} label={`Copy ${tonightOrToday(night)}’s link`} />
            </div>
          </Card>
          {reach === 'this-computer' && <ReachNotice reach={reach} />}
          {allowedAt(viewer, night, 'run-night') && (
            <ActionButton action={replaceRoomCode} values={nightFields(night)} look="quiet">
              Replace the code
            </ActionButton>
          )}
        </>
      ) : (
        <Empty title="No code right now">
          <p>It works from the day of the night until noon the next day.</p>
        </Empty>
      )}
    </Page>
  )
}
