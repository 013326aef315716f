import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { DownloadLink } from '@/components/ui/download-link'
import { Restorer } from '@/components/ui/restorer'
import type { Operator } from '@/lib/core/access/access'
import { lastBackupDownload } from '@/lib/features/recovery/downloads'
import { latestOwnBackupAt } from '@/lib/features/recovery/queries'
import { mayRestoreAs, uploadLimit } from '@/lib/features/recovery/restoring'
import { findTroubles, threatensData } from '@/lib/features/recovery/troubles'
import { ago, describeDownload } from '@/lib/features/recovery/words'
import { Troubles } from './troubles'

export function DownloadBackup(): ReactNode {
  return (
    <DownloadLink href="/api/backup" className={buttonClass('secondary')}>
      <Download /> Download a backup
    </DownloadLink>
  )
}

export async function BackupCard({ operator }: { operator: Operator }): Promise<ReactNode> {
  const latest = await latestOwnBackupAt(operator)
  return (
    <Card title="Backups">
      <Troubles troubles={(await findTroubles()).filter(threatensData)} />
      <p>
        The site saves one on its own disk each hour in which something has changed.{' '}
        {latest ? `The last one is from ${ago(latest)}.` : 'There is none yet.'}
      </p>
      <p>
        One that you download brings back everything, with every link and phone, so keep it private.{' '}
        {describeDownload((await lastBackupDownload(operator)).at)}
      </p>
      <DownloadBackup />
      {(await mayRestoreAs(operator)) && (
        <Disclosure summary="Restore a backup">
          <Restorer
            label="Choose the backup"
            url="/api/backup"
            limit={uploadLimit()}
            question={{
              title: 'Replace everything on this site with that backup?',
              consequences: [
                'Your account is replaced too. What is here now is first saved on the site’s own disk.',
              ],
              yes: 'Yes, replace everything',
            }}
          />
        </Disclosure>
      )}
    </Card>
  )
}
