import fs from 'node:fs'
import { expect, test } from 'vitest'
import { drawable } from './drawable'

test.for(['Łucja', 'Đào Thị Hương', 'Işıl Öztürk', 'Œuvre d’Anaïs', 'Ștefania', 'Людмила'])(
  '%s is drawn as she spells it',
  (name) => expect(drawable(name)).toBe(name),
)

test.for([
  ['🎲 Dice 🎲 Night', 'Dice Night'],
  ['Ḥanna', 'Hanna'],
  ['Ɓintu', '?intu'],
  ['The Thursday Night Ladies of Maple Street', 'The Thursday Night Ladies of…'],
  ['W'.repeat(40), `${'W'.repeat(33)}…`],
])('%s is drawn as %s', ([text, drawn]) => expect(drawable(text)).toBe(drawn))

/** The ranges in a TrueType font's table of characters, in its format 4. */
function rangesIn(font) {
  const table = font.readUInt32BE(font.indexOf('cmap') + 8)
  const map = Array.from(
    { length: font.readUInt16BE(table + 2) },
    (_, index) => table + font.readUInt32BE(table + 8 + 8 * index),
  ).find((start) => font.readUInt16BE(start) === 4)
  const bytes = font.readUInt16BE(map + 6)
  return Array.from({ length: bytes / 2 }, (_, index) => [
    font.readUInt16BE(map + 16 + bytes + 2 * index),
    font.readUInt16BE(map + 14 + 2 * index),
  ])
}

test('whatever is typed, the renderer’s own font has every character that it is given', () => {
  const ranges = rangesIn(fs.readFileSync('node_modules/next/dist/compiled/@vercel/og/Geist-Regular.ttf'))
  const given = new Set(
    Array.from({ length: 0x20000 }, (_, code) => drawable(String.fromCodePoint(code))).join(''),
  )
  const has = (code) => ranges.some(([first, last]) => first <= code && code <= last)
  expect([...given].filter((character) => !has(character.codePointAt(0)))).toEqual([])
})
