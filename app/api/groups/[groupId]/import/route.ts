import { authorize } from '@/lib/auth/access'
import { requireViewer } from '@/lib/auth/current'
import { parsedJson, postRoute } from '@/lib/forms/post-route'
import { runImport } from '@/lib/imports/mutations'
import { previewImport } from '@/lib/imports/queries'
import { importOptionsSchema } from '@/lib/imports/schema'
import { sourceFrom } from '@/lib/sheets/file'
import { MB, SHEET_LIMIT } from '@/lib/site/limits'

// The extra megabyte is for her choices, which come with the file.
const LIMIT = { ...SHEET_LIMIT, bytes: SHEET_LIMIT.bytes + MB }

export const POST = postRoute(LIMIT, async (request, { groupId }: { groupId: string }) => {
  const access = authorize(await requireViewer(groupId), 'manage-group')
  const form = await request.formData().catch(() => new FormData())
  const options = parsedJson(importOptionsSchema, form.get('options'))
  const source = await sourceFrom(new Uint8Array(await new Response(form.get('file')).arrayBuffer()))
  return options.confirmed
    ? { done: await runImport(access, source, options) }
    : { plan: await previewImport(access, source, options) }
})
