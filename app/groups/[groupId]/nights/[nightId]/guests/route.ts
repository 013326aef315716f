import { toCsv } from '@/lib/base/spreadsheets/write-file'
import { findTotal } from '@/lib/features/collections/queries'
import { guestTable } from '@/lib/features/exports/tables'
import { download } from '@/lib/web/download'
import { nightPage, type NightPageProps } from '@/lib/web/pages'

export async function GET(_request: Request, context: NightPageProps): Promise<Response> {
  const { access, night } = await nightPage(context, 'run-night')
  const total = await findTotal(access, { nightId: night.id })
  const table = await guestTable(total ? [total] : [], access.group)
  return download(toCsv(table), 'text/csv; charset=utf-8', `guests ${night.date}`, 'csv')
}
