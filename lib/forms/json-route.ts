import type { z } from 'zod'
import { NO_ACCESS } from '@/lib/auth/access'
import { currentViewer } from '@/lib/auth/current'
import type { Viewer } from '@/lib/auth/viewer'
import { requestHost } from '@/lib/site/shared-address'
import { isRefusal } from './refusal'
import { ANSWERED_HEADER } from './state'

const MAX_BYTES = 64 * 1024

function answer(body: object, status = 200): Response {
  return Response.json(body, { status, headers: { [ANSWERED_HEADER]: '1' } })
}

function failure(status: number, error: string): Response {
  return answer({ error }, status)
}

/** Next checks this for actions, but not for route handlers. */
function isFromThisSite({ headers }: Request): boolean {
  const origin = headers.get('origin')
  return origin !== null && URL.canParse(origin) && new URL(origin).host === requestHost(headers)
}

/**
 * A write with a stable address, for taps that may wait on a phone while the site is updated.
 * A 4xx answer is final, and a 5xx one means "send it again".
 */
export function jsonRoute<Params extends { groupId: string }, T>(
  schema: z.ZodType<T>,
  handle: (viewer: Viewer, input: T, params: Params) => Promise<object>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  return async (request, context) => {
    if (!isFromThisSite(request)) return failure(403, NO_ACCESS)
    if (!(Number(request.headers.get('content-length') ?? Infinity) <= MAX_BYTES))
      return failure(413, 'That is too much at once.')
    try {
      const params = await context.params
      const viewer = await currentViewer(params.groupId)
      if (!viewer) return failure(403, NO_ACCESS)
      const { data, error } = schema.safeParse(await request.json().catch(() => null))
      return error ? failure(400, 'That couldn’t be understood.') : answer(await handle(viewer, data, params))
    } catch (error) {
      if (isRefusal(error)) return failure(error.message === NO_ACCESS ? 403 : 409, error.message)
      console.error(error)
      return failure(503, 'Please try again.')
    }
  }
}
