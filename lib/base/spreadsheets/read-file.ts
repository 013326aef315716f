import { isRefusal, Refusal } from '@/lib/base/errors/refusal'
import { SHEET_LIMIT } from '@/lib/base/settings/file-limits'
import { textFrom } from '@/lib/base/text/decode'
import { isVcard } from '@/lib/base/text/vcard'
import type { Source } from './grid'
import { CONTACTS_LIMIT } from './limits'
import { sheetsIn } from './workbook'

const ZIP_SIGNATURE = Buffer.from('PK\x03\x04')

function wrongKind(why = ''): Refusal {
  return new Refusal(
    'unreadable',
    `That isn’t a list or a spreadsheet that can be read${why}. Save it as .xlsx or .csv, and try again.`,
  )
}

/** Nothing larger is read, whatever kind of file it turns out to be. */
export function checkFileSize(bytes: number): void {
  if (bytes > CONTACTS_LIMIT.bytes) throw new Refusal('over-limit', CONTACTS_LIMIT.refusal)
}

/** By what is in it, and not by its name. */
export async function sourceFrom(bytes: Uint8Array): Promise<Source> {
  checkFileSize(bytes.length)
  if (bytes.length > SHEET_LIMIT.bytes && !isVcard(textFrom(bytes.subarray(0, 100))))
    throw new Refusal('over-limit', SHEET_LIMIT.refusal)
  if (ZIP_SIGNATURE.equals(bytes.subarray(0, 4))) {
    const sheets = await sheetsIn(bytes).catch((error: unknown) => {
      throw isRefusal(error) ? error : wrongKind()
    })
    return { sheets }
  }
  const text = textFrom(bytes).replace(/\x1A$/, '')
  if (/^(%PDF|\{\\rtf|<[!?]|<html|(\[\s*)?\{\s*")/i.test(text.trimStart())) throw wrongKind()
  const control = text.search(/[\0-\x08\x0E-\x1F]/)
  if (control >= 0)
    throw wrongKind(
      `: line ${text.slice(0, control).split(/\r\n?|\n/).length} has a hidden control character`,
    )
  return { text }
}
