import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { expect, test } from 'vitest'
import { textFrom } from './decode'

const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows’ Western encoding': createSinglebyteEncoder('windows-1252'),
}

// Libraries that guess the encoding from letter counts take these for Czech, Russian or Japanese.
const SHORT_LISTS = ['Renée', 'Søren', 'José Núñez', 'Mary O’Neil', 'Ann\r\nBea\r\nAnaïs']

test.for(Object.entries(SAVED_AS))('a few names saved as %s keep their accents', ([, save]) => {
  expect(SHORT_LISTS.map((text) => textFrom(save(text)))).toEqual(SHORT_LISTS)
})
