import { restoreArchive } from '@/lib/archive/restore'
import { authorizeAccount } from '@/lib/auth/current'
import { postRoute } from '@/lib/forms/post-route'
import { ARCHIVE_LIMIT } from '@/lib/site/limits'

export const POST = postRoute(ARCHIVE_LIMIT, async (request) => {
  const account = await authorizeAccount()
  return { groupId: await restoreArchive(account, await request.text()) }
})
