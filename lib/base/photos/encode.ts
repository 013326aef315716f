import type { Metadata } from 'sharp'
import { Refusal } from '@/lib/base/errors/refusal'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import type { EncodedPhoto } from '@/lib/base/runtime/runtime'
import { NOT_A_PHOTO } from '@/lib/base/settings/file-limits'
import { LIMITS } from '@/lib/base/settings/limits'

const FORMATS = ['jpeg', 'png', 'webp']

/** What a small host can spare while it serves pages. */
const MOST_MB_HELD = 100

function bytesInPixel({ format, depth, channels, chromaSubsampling }: Metadata): number {
  if (format !== 'jpeg') return channels * (depth === 'ushort' ? 2 : 1)
  // An ordinary JPEG keeps its two colour channels at half size or less.
  return chromaSubsampling === '4:2:0' ? 4 : 2 * channels
}

/** A progressive or interlaced file is held whole while it is read, so the limit is lower for those with the most to a pixel. */
function megapixelsAllowed(facts: Metadata): number {
  const held = facts.isProgressive ? Math.floor(MOST_MB_HELD / bytesInPixel(facts)) : Infinity
  return Math.min(LIMITS.photoMegapixels, held)
}

async function encode(bytes: Uint8Array): Promise<EncodedPhoto> {
  // Loaded only now, since most sites go weeks without a photo.
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  const refuse = (): never => {
    throw new Refusal('unreadable', NOT_A_PHOTO)
  }
  if (bytes.length === 0) refuse()
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'error' })
  const facts = await image.metadata().catch(refuse)
  if (!FORMATS.includes(facts.format)) refuse()
  const most = megapixelsAllowed(facts)
  if (facts.width * facts.height > most * 1e6)
    throw new Refusal(
      'over-limit',
      `That photo is over the limit of ${most} megapixels for its kind of file. Send a smaller copy, or a screenshot of it.`,
    )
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
