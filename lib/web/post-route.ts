import { z } from 'zod'
import { isRefusal, Refusal, type RefusalCode } from '@/lib/base/errors/refusal'
import { ANSWERED_HEADER } from '@/lib/base/forms/state'
import type { SizeLimit } from '@/lib/base/settings/file-limits'
import { NO_ACCESS } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { requireViewer } from './current'
import { requestHost } from './shared-address'

type Handler<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>

const STATUS_OF: Partial<Record<RefusalCode, number>> = { 'no-access': 403, 'not-understood': 400 }

/** Told its length, Next does not compress a short answer, such as a tap's. */
function answer(body: object, status = 200): Response {
  const json = JSON.stringify(body)
  return new Response(json, {
    status,
    headers: {
      'content-type': 'application/json',
      'content-length': `${Buffer.byteLength(json)}`,
      [ANSWERED_HEADER]: '1',
    },
  })
}

/** Next checks this for actions, but not for route handlers. */
function isFromThisSite({ headers }: Request): boolean {
  const origin = headers.get('origin')
  return origin !== null && URL.canParse(origin) && new URL(origin).host === requestHost(headers)
}

/**
 * A write that cannot be an action: an upload, or a tap that may wait on a phone while the site is updated.
 * A 4xx answer is final, and a 5xx one means "send it again".
 */
export function postRoute<Params>(
  limit: SizeLimit,
  handle: (request: Request, params: Params) => Promise<object>,
): Handler<Params> {
  return async (request, context) => {
    if (!isFromThisSite(request)) return answer({ error: NO_ACCESS }, 403)
    if (!(Number(request.headers.get('content-length') ?? Infinity) <= limit.bytes))
      return answer({ error: limit.refusal }, 413)
    try {
      return answer(await handle(request, await context.params))
    } catch (error) {
      if (isRefusal(error)) return answer({ error: error.message }, STATUS_OF[error.code] ?? 409)
      console.error(error)
      return answer({ error: 'That didn’t go through. Please try again.' }, 503)
    }
  }
}

export function parsedJson<T>(schema: z.ZodType<T>, json: unknown): T {
  try {
    return schema.parse(JSON.parse(`${json}`))
  } catch {
    throw new Refusal('not-understood', 'That couldn’t be understood.')
  }
}

const SMALL: SizeLimit = { bytes: 64 * 1024, refusal: 'That is too much at once.' }

/** For what a browser reports about itself, with or without a sign-in. */
export function reportRoute<T>(
  schema: z.ZodType<T>,
  handle: (input: T) => Promise<object | void>,
): Handler<object> {
  return postRoute(SMALL, async (request) => (await handle(parsedJson(schema, await request.text()))) ?? {})
}

export function jsonRoute<Params extends { groupId: string }, T>(
  schema: z.ZodType<T>,
  handle: (viewer: Viewer, input: T, params: Params) => Promise<object>,
): Handler<Params> {
  return postRoute<Params>(SMALL, async (request, params) =>
    handle(await requireViewer(params.groupId), parsedJson(schema, await request.text()), params),
  )
}
