import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { DownloadLink } from '@/components/ui/download-link'

export function DownloadBackup(): ReactNode {
  return (
    <DownloadLink href="/api/backup" className={buttonClass('secondary')}>
      <Download /> Download a backup
    </DownloadLink>
  )
}
