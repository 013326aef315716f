import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { runtime } from '@/lib/base/runtime/runtime'
import { isInContainer, isOnItsOwnDisk } from '@/lib/base/settings/data-folder'
import { checkAddress, checkStorage } from '@/lib/features/operating/checkup'
import { requestOrigin, sharedAddress } from '@/lib/web/shared-address'

export async function Checkup(): Promise<ReactNode> {
  const { settings } = runtime()
  const findings = [
    checkAddress(await sharedAddress(), (await requestOrigin()) ?? 'another address'),
    checkStorage(settings, { inContainer: isInContainer(), onItsOwnDisk: isOnItsOwnDisk(settings.dataDir) }),
  ]
  return (
    <Card title="Address and data">
      {findings.map(({ tone, words }) => (
        <Notice key={words} tone={tone}>
          <p className="wrap-anywhere">{words}</p>
        </Notice>
      ))}
    </Card>
  )
}
