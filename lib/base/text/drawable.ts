/** What the font of a link's picture has: ASCII, Latin with its accents, Vietnamese, Cyrillic, and some marks. */
const IN_THE_FONT = /[ -~¡-¬®-ēĖ-īĮ-ķĹ-ľŁ-ňŊ-ōŐ-žƏəƠơƯưȘ-țẀ-ẅẠ-ỹЀ-џҐґ–—‘’“”„•…€]/u

const MOST_LETTERS = 34

/** A letter that the font lacks loses its accent or, if that is not enough, is a question mark. A symbol is left out. */
function nearest(character: string): string {
  if (IN_THE_FONT.test(character)) return character
  const plain = [...character.normalize('NFKD')].filter((part) => IN_THE_FONT.test(part)).join('')
  return plain || (/[\p{L}\p{N}]/u.test(character) ? '?' : '')
}

/** One line of a link's picture. For a character that its font lacks, the renderer would fetch another font. */
export function drawable(text: string): string {
  const line = [...text.normalize('NFC')].map(nearest).join('').replace(/ +/g, ' ').trim()
  if (line.length <= MOST_LETTERS) return line
  const lastSpace = line.lastIndexOf(' ', MOST_LETTERS - 1)
  return `${line.slice(0, lastSpace > 0 ? lastSpace : MOST_LETTERS - 1)}…`
}
