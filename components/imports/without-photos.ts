import { textFrom } from '@/lib/base/text/decode'
import { isVcard } from '@/lib/base/text/vcard'

/** A photo's first line, and those that carry it on. */
const PHOTO = /^PHOTO[;:].*(?:\r?\n[ \t].*){0,50000}\r?\n/gim

async function textOf(blob: Blob): Promise<string> {
  return textFrom(new Uint8Array(await blob.arrayBuffer()))
}

/** Contacts are sent again with each correction, and their photos would make that megabytes. */
export async function withoutPhotos(file: File): Promise<File> {
  if (!isVcard(await textOf(file.slice(0, 100)))) return file
  return new File([(await textOf(file)).replace(PHOTO, '')], file.name)
}
