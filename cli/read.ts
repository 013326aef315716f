import fs from 'node:fs'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import { isRefusal } from '@/lib/base/errors/refusal'
import { date } from '@/lib/base/forms/fields'
import { checkFileSize, sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { firstFew } from '@/lib/base/text/words'
import { type PrintOptions, PRINTERS } from '@/lib/features/imports/printed'

const NOT_SURE =
  'Make that plain in the file, with a heading or a full date, or import it on the site, which asks.'

function bytesOf(file: string): Buffer {
  try {
    checkFileSize(fs.statSync(file).size)
    return fs.readFileSync(file)
  } catch (error) {
    throw isRefusal(error) ? error : new Fatal(`Cannot read ${file} (${reasonFor(error)}).`)
  }
}

/** The site's own readers, with no database. */
export async function read(kind: keyof typeof PRINTERS, file: string, options: PrintOptions): Promise<void> {
  if (options.today && !date.safeParse(options.today).success)
    throw new Fatal('Give --today as a date, such as 2027-01-14.')
  const { rows, problems, questions, notes } = PRINTERS[kind](await sourceFrom(bytesOf(file)), options)
  if (problems.length > 0) throw new Fatal(firstFew(problems).join('\n'))
  if (questions.length > 0) throw new Fatal([...firstFew(questions), NOT_SURE].join('\n'))
  for (const note of firstFew(notes)) console.error(note)
  console.log(JSON.stringify(rows, null, 2))
}
