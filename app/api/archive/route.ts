import { restoreArchive } from '@/lib/archive/restore'
import { authorizeAccount } from '@/lib/auth/current'
import { postRoute } from '@/lib/forms/post-route'
import { LIMITS, MB } from '@/lib/site/limits'

const LIMIT = {
  bytes: LIMITS.archiveMb * MB,
  refusal: `That file is over the limit of ${LIMITS.archiveMb} MB.`,
}

export const POST = postRoute(LIMIT, async (request) => {
  const account = await authorizeAccount()
  return { groupId: await restoreArchive(account, await request.text()) }
})
