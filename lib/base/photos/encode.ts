import { Refusal } from '@/lib/base/errors/refusal'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import type { EncodedPhoto } from '@/lib/base/runtime/runtime'
import { NOT_A_PHOTO } from '@/lib/base/settings/file-limits'
import { LIMITS } from '@/lib/base/settings/limits'

const FORMATS = ['jpeg', 'png', 'webp']

/** A progressive file is held whole while it is read, at two bytes for each colour of each pixel. This is three colours. */
const MOST_SAMPLES_HELD = 3 * LIMITS.photoMegapixels * 1e6

async function encode(bytes: Uint8Array): Promise<EncodedPhoto> {
  // Loaded only now, since most sites go weeks without a photo.
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  const refuse = (): never => {
    throw new Refusal(NOT_A_PHOTO)
  }
  if (bytes.length === 0) refuse()
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'error' })
  const { format, width, height, channels, isProgressive } = await image.metadata().catch(refuse)
  if (!FORMATS.includes(format)) refuse()
  if (width * height > LIMITS.photoMegapixels * 1e6)
    throw new Refusal(`That photo is over the limit of ${LIMITS.photoMegapixels} megapixels.`)
  if (isProgressive && width * height * channels > MOST_SAMPLES_HELD)
    throw new Refusal('That photo is too large for its kind of file. Save it as an ordinary JPEG first.')
  const { data, info } = await image
    .autoOrient()
    .resize(LIMITS.photoPixels, LIMITS.photoPixels, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 72, mozjpeg: true })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse)
  return { jpeg: new Uint8Array(data), width: info.width, height: info.height }
}

/** Upright, small, and with nothing but its pixels: the library drops the place, the time and the camera. */
export function encodePhoto(bytes: Uint8Array): Promise<EncodedPhoto> {
  return oneAtATime(() => encode(bytes))
}
