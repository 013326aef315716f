import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { Restorer } from '@/components/ui/restorer'
import { ARCHIVE_LIMIT } from '@/lib/base/settings/file-limits'
import { accountPage } from '@/lib/web/pages'

export default async function RestorePage(): Promise<ReactNode> {
  await accountPage()
  return (
    <StandalonePage
      title="Restore an archive"
      lead="It becomes a new group of yours, with all its history. Everyone will need her new link."
    >
      <Restorer label="Choose the archive" url="/api/archive" limit={ARCHIVE_LIMIT} />
      <ButtonLink look="quiet" href="/">
        Never mind
      </ButtonLink>
    </StandalonePage>
  )
}
