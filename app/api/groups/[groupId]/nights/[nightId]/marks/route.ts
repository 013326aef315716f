import { authorizeAt } from '@/lib/auth/access'
import { applyOperations } from '@/lib/cards/operations'
import { operationsSchema } from '@/lib/cards/schema'
import { jsonRoute } from '@/lib/forms/post-route'

export const POST = jsonRoute(
  operationsSchema,
  async (viewer, { playerId, operations }, { nightId }: { groupId: string; nightId: string }) => {
    return {
      card: await applyOperations(await authorizeAt(viewer, nightId, 'write-own-card'), playerId, operations),
    }
  },
)
