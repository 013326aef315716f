import sharp from 'sharp'
import { expect, test } from 'vitest'
import { refused } from '@/testing/refused'
import { encodePhoto } from './encode'

const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: '#b01e4f' } })

test('a photo comes out upright and small, without its place or camera', async () => {
  const taken = await plain(4000, 3000)
    .withExif({ IFD0: { Make: 'Pear' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 52/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  expect(taken.includes('Pear')).toBe(true)
  const { jpeg, ...size } = await encodePhoto(taken)
  expect(size).toEqual({ width: 900, height: 1200 })
  const { exif, xmp, iptc, ...stored } = await sharp(jpeg).metadata()
  expect([exif, xmp, iptc]).toEqual([undefined, undefined, undefined])
  expect(stored).toMatchObject({ format: 'jpeg', ...size })
})

test('a small one is not enlarged', async () => {
  expect(await encodePhoto(await plain(30, 20).png().toBuffer())).toMatchObject({ width: 30, height: 20 })
})

test('a progressive JPEG, and an interlaced PNG with transparency, are taken up to the usual limit', async () => {
  const jpeg = await plain(6000, 4000).jpeg({ progressive: true }).toBuffer()
  expect(await encodePhoto(jpeg)).toMatchObject({ width: 1200, height: 800 })
  const png = await plain(5000, 5000).ensureAlpha().png({ progressive: true, compressionLevel: 1 }).toBuffer()
  expect(await encodePhoto(png)).toMatchObject({ width: 1200, height: 1200 })
})

test('what is not a whole photo, or has too many pixels, is refused with the reason', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
  const half = (await plain(900, 900).jpeg().toBuffer()).subarray(0, 400)
  for (const bytes of [Buffer.from(''), Buffer.from('Ann, Bea'), Buffer.from(svg), half])
    await expect(encodePhoto(bytes)).rejects.toThrow(refused('unreadable'))
  const forPrint = await plain(16, 16).toColourspace('cmyk').jpeg({ progressive: true }).toBuffer()
  // Only its header is read, so that is made to say 5,000 by 4,000. A real one takes seconds to write.
  forPrint.set([0x0f, 0xa0, 0x13, 0x88], forPrint.lastIndexOf(Buffer.from('ffc2001408', 'hex')) + 5)
  await expect(encodePhoto(forPrint)).rejects.toThrow(refused('over-limit', '12 megapixels'))
  await expect(encodePhoto(await plain(6000, 5000).jpeg().toBuffer())).rejects.toThrow(
    refused('over-limit', '25 megapixels'),
  )
})
