import { z } from 'zod'
import { date, id, optional, text } from '@/lib/base/forms/fields'
import { bucketAddress, REGION } from '@/lib/base/settings/bucket'

/** Keys have no spaces in them, and one that is copied from paper or a page often gains some. */
function accessKey(whenWrong: string): z.ZodType<string, string | undefined> {
  return text
    .transform((typed) => typed.replace(/\s/g, ''))
    .pipe(z.string().regex(/^[!-~]{1,200}$/, whenWrong))
}

export const bucketSchema = z.object({
  address: text
    .transform(bucketAddress)
    .pipe(z.string('Type an address like https://s3.example.org/my-bucket.')),
  accessKeyId: accessKey('Type the key’s ID.'),
  secretAccessKey: accessKey('Type the secret key.'),
  region: optional(text.pipe(z.string().regex(REGION, 'Type a region like us-east-1.'))).transform(
    (region) => region ?? undefined,
  ),
})

/** The bucket is left out where the site's settings have one. */
export const bucketRestoreSchema = z.object({
  token: id,
  bucket: bucketSchema.optional(),
  key: text,
  day: optional(text.pipe(date)),
})
