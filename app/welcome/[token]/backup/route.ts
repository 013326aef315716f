import { BACKUP_LIMIT } from '@/lib/base/settings/file-limits'
import { authorizeBySetUpLink, restoreUpload } from '@/lib/features/recovery/access'
import { postRoute } from '@/lib/web/post-route'

export const POST = postRoute<{ token: string }>(BACKUP_LIMIT, async (request, { token }) =>
  restoreUpload(await authorizeBySetUpLink(token), request),
)
