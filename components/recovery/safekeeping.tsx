import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass, ButtonLink, ButtonRow } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { DownloadLink } from '@/components/ui/download-link'
import { runtime } from '@/lib/base/runtime/runtime'
import { type Operator, operatorProof } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { lastArchiveDownload, lastBackupDownload } from '@/lib/features/recovery/downloads'
import { findBucketStatus } from '@/lib/features/recovery/queries'
import { findTroubles, threatensData } from '@/lib/features/recovery/troubles'
import { describeDownload } from '@/lib/features/recovery/words'
import { currentAccount } from '@/lib/web/current'
import { groupPath } from '@/lib/web/paths'
import { DownloadBackup } from './backup-card'
import { DownloadPrompt } from './download-prompt'
import { Troubles } from './troubles'

/** For the top of the operator's home page. Anyone else sees nothing. */
export async function SiteTroubles(): Promise<ReactNode> {
  const troubles = operatorProof(await currentAccount()) ? await findTroubles() : []
  if (troubles.length === 0) return null
  return (
    <Card title="The site needs you">
      <Troubles troubles={troubles} />
      <ButtonRow>
        {troubles.some(threatensData) && <DownloadBackup />}
        <ButtonLink look="quiet" href="/site">
          Running the site
        </ButtonLink>
      </ButtonRow>
    </Card>
  )
}

async function KeepTheSite({ operator }: { operator: Operator }): Promise<ReactNode> {
  const bucket = await findBucketStatus(operator)
  if (bucket)
    return (
      !bucket.isPrinted && (
        <Card title="Print your recovery sheet">
          <p>If the server is lost, the backups in your bucket open only with the key that is on it.</p>
          <ButtonLink look="secondary" href="/site/recovery-sheet">
            See the sheet
          </ButtonLink>
        </Card>
      )
    )
  const { at, isDue } = await lastBackupDownload(operator)
  return (
    isDue && (
      <DownloadPrompt
        why="If the server is ever lost, one file brings everything back."
        last={describeDownload(at)}
      >
        <ButtonRow>
          <DownloadBackup />
          <ButtonLink look="quiet" href="/site">
            Have the site do this
          </ButtonLink>
        </ButtonRow>
      </DownloadPrompt>
    )
  )
}

async function KeepTheGroup({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const { at, isDue } = await lastArchiveDownload(viewer)
  return (
    isDue && (
      <DownloadPrompt
        why="If this site is ever lost, one file brings your group back on any Head Table site."
        last={describeDownload(at)}
      >
        <DownloadLink
          href={groupPath(viewer.group.id, 'export/archive.json')}
          className={buttonClass('secondary')}
        >
          <Download /> Download the archive
        </DownloadLink>
      </DownloadPrompt>
    )
  )
}

/** Asks an organizer for a copy off the server when one is due: of the whole site if she runs it, or else of her group. */
export async function KeepACopy({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  if (runtime().demo) return null
  const operator = operatorProof(await currentAccount())
  return operator ? <KeepTheSite operator={operator} /> : <KeepTheGroup viewer={viewer} />
}
