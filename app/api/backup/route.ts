import { BACKUP_LIMIT } from '@/lib/base/settings/file-limits'
import { todayIn } from '@/lib/base/text/dates'
import { authorizeLoneOperator, restoreUpload } from '@/lib/features/recovery/access'
import { downloadBackup } from '@/lib/features/recovery/downloads'
import { download } from '@/lib/web/download'
import { operatorPage } from '@/lib/web/pages'
import { postRoute } from '@/lib/web/post-route'

export async function GET(): Promise<Response> {
  const backup = await downloadBackup(await operatorPage())
  return download(backup, 'application/gzip', `head-table ${todayIn('UTC')}`, 'json.gz')
}

export const POST = postRoute(BACKUP_LIMIT, async (request) =>
  restoreUpload(await authorizeLoneOperator(), request),
)
