import { notFound } from 'next/navigation'
import { makeArchive } from '@/lib/archive/make'
import { authorize } from '@/lib/auth/access'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { toCsv, toWorkbook } from '@/lib/exports/formats'
import { EXPORTS, exportTables } from '@/lib/exports/tables'
import { download } from '@/lib/site/download'

export async function GET(_request: Request, context: GroupPageProps<{ file: string }>): Promise<Response> {
  const { viewer, access } = await groupPage(context, 'manage-group')
  const { file } = await context.params
  const title = `${access.group.name} ${access.group.today}`
  if (file === 'archive.json')
    return download(JSON.stringify(await makeArchive(access)), 'application/json', title, 'json')
  const name =
    file === 'workbook.xlsx' ? null : (EXPORTS.find((each) => file === `${each}.csv`) ?? notFound())
  const tables = await exportTables(authorize(viewer, 'see-group'))
  if (name) return download(toCsv(tables[name]), 'text/csv; charset=utf-8', `${title} ${name}`, 'csv')
  return download(
    new Uint8Array(await toWorkbook(tables)),
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    title,
    'xlsx',
  )
}
