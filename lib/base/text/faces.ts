/** White can be read on each of them. */
const COLOURS = [
  '#b01e4f',
  '#176b55',
  '#5b3aa0',
  '#a8480f',
  '#1d5fa3',
  '#8f2a86',
  '#566b12',
  '#0b6874',
  '#7a4b2a',
  '#b3261e',
  '#42499e',
]

export type Looks = { initials: string; colour: string }

/** Both come from the name alone, so that they are the same on every page, in a picture and after a move. */
export function faceOf(name: string): Looks {
  const firsts = name.split(' ').flatMap((word) => /[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? [])
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0)
  return {
    initials:
      [...firsts.slice(0, 1), ...firsts.slice(1).slice(-1)].join('').toUpperCase() || ([...name][0] ?? ''),
    colour: COLOURS[hash % COLOURS.length] ?? '',
  }
}
