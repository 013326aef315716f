import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { runtime } from '@/lib/base/runtime/runtime'
import { backupsLeftHere, mayRestoreByLink } from '@/lib/features/recovery/restoring'
import { organizerLinkPath } from '@/lib/web/paths'

/** Comes before the first account, and insists where there are signs of an earlier site. */
export async function RestoreOffer({ token }: { token: string }): Promise<ReactNode> {
  const may = await mayRestoreByLink(token)
  if (!may) return null
  const href = `${organizerLinkPath(token)}/restore`
  const hasBackups = backupsLeftHere(may).length > 0
  if (!hasBackups && !runtime().settings.bucket)
    return (
      <ButtonLink look="secondary" href={href}>
        I had a site before: bring it back
      </ButtonLink>
    )
  return (
    <Notice tone="warning">
      <p>
        <strong>Was there a site here before?</strong> This one is empty, but it has{' '}
        {hasBackups ? 'backups on its disk' : 'a bucket for backups in its settings'}.
      </p>
      <ButtonLink href={href}>Bring it back</ButtonLink>
    </Notice>
  )
}
