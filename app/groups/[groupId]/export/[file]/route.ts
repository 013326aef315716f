import { notFound } from 'next/navigation'
import { servedFromDisk, writeBlob } from '@/lib/base/backup/scratch-file'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import { runtime } from '@/lib/base/runtime/runtime'
import { toCsv } from '@/lib/base/spreadsheets/write-file'
import { toWorkbook } from '@/lib/base/spreadsheets/write-workbook'
import { type Access, authorize } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { makeArchive, toArchiveFile } from '@/lib/features/exports/archive-make'
import { EXPORTS, exportTables } from '@/lib/features/exports/tables'
import { noteArchiveDownloaded } from '@/lib/features/recovery/downloads'
import { download } from '@/lib/web/download'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

async function exported(viewer: Viewer, access: Access<'manage-group'>, file: string): Promise<Response> {
  const title = `${access.group.name} ${access.group.today}`
  if (file === 'archive.json') {
    const archive = await toArchiveFile(await makeArchive(access))
    const [stream] = await servedFromDisk(runtime().settings.dataDir, (scratch) =>
      writeBlob(scratch, archive),
    )
    await noteArchiveDownloaded(viewer)
    return download(stream, 'application/json', title, 'json')
  }
  const name =
    file === 'workbook.xlsx' ? null : (EXPORTS.find((each) => file === `${each}.csv`) ?? notFound())
  const tables = await exportTables(authorize(viewer, 'see-group'))
  if (name) return download(toCsv(tables[name]), 'text/csv; charset=utf-8', `${title} ${name}`, 'csv')
  return download(
    await toWorkbook(tables),
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    title,
    'xlsx',
  )
}

export async function GET(_request: Request, context: GroupPageProps<{ file: string }>): Promise<Response> {
  const { viewer, access } = await groupPage(context, 'manage-group')
  const { file } = await context.params
  return oneAtATime(() => exported(viewer, access, file))
}
