import { createHmac } from 'node:crypto'
import { notFound } from 'next/navigation'
import { MINUTE_MS, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { currentViewer } from '@/lib/web/current'
import type { GroupPageProps } from '@/lib/web/pages'

/** The same text for as long as her pages cannot have changed: nothing has been stored, and the minute has not turned. */
export async function GET(_request: Request, { params }: GroupPageProps): Promise<Response> {
  const viewer = (await currentViewer((await params).groupId)) ?? notFound()
  const stored = await db().$queryRaw`SELECT pg_current_snapshot()::text`
  const state = JSON.stringify([viewer, stored, Math.floor(nowMs() / MINUTE_MS)])
  return new Response(createHmac('sha256', runtime().secret).update(state).digest('base64url'), {
    headers: { 'cache-control': 'no-store' },
  })
}
