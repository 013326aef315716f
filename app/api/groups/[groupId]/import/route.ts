import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import { runtime } from '@/lib/base/runtime/runtime'
import { SHEET_LIMIT } from '@/lib/base/settings/file-limits'
import { MB } from '@/lib/base/settings/limits'
import { GRID_LIMITS } from '@/lib/base/spreadsheets/limits'
import { isJsonWithin } from '@/lib/base/text/bounded-json'
import { authorize } from '@/lib/core/access/access'
import { runImport } from '@/lib/features/imports/mutations'
import { previewImport } from '@/lib/features/imports/preview'
import type { Reading, Upload } from '@/lib/features/imports/reading'
import { importOptionsSchema } from '@/lib/features/imports/schema'
import { requireViewer } from '@/lib/web/current'
import { parsedJson, postRoute } from '@/lib/web/post-route'

// The extra megabyte is for her choices, which come with the file. The page has taken the photos out of contacts.
const LIMIT = { ...SHEET_LIMIT, bytes: SHEET_LIMIT.bytes + MB }
const WIDTHS = [20, GRID_LIMITS.columns, 10, GRID_LIMITS.columns]

export const POST = postRoute(LIMIT, async (request, { groupId }: { groupId: string }) => {
  const access = authorize(await requireViewer(groupId), 'manage-group')
  const form = await request.formData().catch(() => new FormData())
  const choices = `${form.get('options')}`
  const options = parsedJson(
    importOptionsSchema,
    choices.length <= MB && isJsonWithin(choices, WIDTHS) ? choices : null,
  )
  const bytes = new Uint8Array(await new Blob([form.get('file') ?? '']).arrayBuffer())
  const upload: Upload = { bytes, options, rounds: access.group.rules.rounds }
  return oneAtATime(async () => {
    const reading = await runtime().readUpload<Reading>(upload)
    return options.confirmed
      ? { done: await runImport(access, reading, options) }
      : { plan: await previewImport(access, reading, options) }
  })
})
