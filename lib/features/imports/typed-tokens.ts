import { addressStart } from '@/lib/base/text/addresses'
import { findPhones } from '@/lib/base/text/find-phones'
import { findEmails, saysLandline } from './listed-person'
import { roleNamedBy, withMarkRead } from './role-marks'

/** A stretch of a line. Plain `words` may be a name, a town or a remark, and an `aside` is a remark on the name before it. */
export type Token = {
  kind: 'words' | 'aside' | 'email' | 'phone' | 'mobile' | 'address' | 'role' | 'landline'
  text: string
}

const LABEL =
  /\b(?:name|e-?mail|mailto|address|(?:(?:cell|home|work|mobile) )?phone|cell|mobile|tel|home|work|ph|[chmwep]) ?:|\([chmw]\)/gi
/** With no colon. Home and Tel are also surnames, so they must be set apart from the name. */
const BARE_LABEL =
  /(?:(^| )(?:\(?(?:e-?mail|cell|phone|mobile)|\((?:home|work|tel\.?))|(^|\p{Pd} |\S \S+ )(?:home|work|tel\.?)|^(?:[chmw]|or|and))\)?(?![^ ])/giu
const LANDLINE = /\b(?:only )?land[ -]?line\b(?: only\b)?/gi
const LEFTOVERS = /< ?>|\( ?\)|\[ ?\]|"|^\W*'\W*$/g
/** After a first name alone, brackets may be what tells two Lindas apart. */
const BRACKETS_AFTER_NAME = /^(\S+ [^(]{2,}) \(([^()]*\p{Ll}{2}[^()]*)\)$/u
const LONGEST_PIECE = 500

function trimmed(text: string): string {
  return text.replace(/^[ :,/>)\]\p{Pd}]+|[ :,/<([\p{Pd}]+$/gu, '')
}

/** What stands between the e-mails and the phones. `labels` are for the end of it, and null when there are none of those. */
function tokensBetween(typed: string, labels: RegExp | null): Token[] {
  if (saysLandline(typed))
    return [...tokensBetween(typed.replace(LANDLINE, ' '), labels), { kind: 'landline', text: '' }]
  const spaced = typed
    .replace(/\s+/g, ' ')
    .replace(LABEL, ' ')
    .replace(LEFTOVERS, ' ')
    .replace(/ +/g, ' ')
    .trim()
  const text = labels
    ? trimmed(spaced.replace(BARE_LABEL, '$1$2').replace(labels, ''))
    : spaced.replace(/^[ :\p{Pd}]+|[ :\p{Pd}]+$/gu, '')
  const start = addressStart(text)
  if (start >= 0)
    return [
      ...tokensBetween(trimmed(text.slice(0, start)), null),
      { kind: 'address', text: trimmed(text.slice(start)).replace(/^([^(]*)\)$/, '$1') },
    ]
  // Outlook puts a name in apostrophes.
  if (/^['‘].+['’]$/.test(text)) return tokensBetween(text.slice(1, -1), null)
  const [, name, aside = ''] = /^([^(]+?) \p{Pd}+ (.+)$/u.exec(text) ?? BRACKETS_AFTER_NAME.exec(text) ?? []
  if (name && withMarkRead({ name: text }).name === text) {
    const isRemark = text.startsWith(`${name} (`) || (/^\p{Lu}/u.test(name) && /^\p{Ll}/u.test(aside))
    const asides = tokensBetween(aside, null).map((token): Token =>
      isRemark && token.kind === 'words' ? { ...token, kind: 'aside' } : token,
    )
    return [...tokensBetween(name, null), ...asides]
  }
  const role = roleNamedBy(text)
  if (role) return [{ kind: 'role', text: role }]
  return text ? [{ kind: 'words', text }] : []
}

function tokensIn(piece: string): Token[] {
  if (piece.length > LONGEST_PIECE) return [{ kind: 'words', text: piece }]
  const emails = findEmails(piece)
  const rest = emails.reduce((text, { email }) => text.replace(email, '#'.repeat(email.length)), piece)
  const phones = findPhones(rest)
  const details = [
    ...emails.map(({ email, start }) => ({ kind: 'email' as const, text: email, start })),
    ...phones.map(({ number, start, isMobile }) => ({
      kind: isMobile ? ('mobile' as const) : ('phone' as const),
      text: number,
      start,
    })),
  ].sort((one, other) => one.start - other.start)
  // Before one of several numbers, a lone C or H is its label and not her initial.
  const labels = details.length === 0 ? null : phones.length > 1 ? / (?:[chmw]|home|work)$/i : /^['.]$/
  let from = 0
  const tokens = details.flatMap(({ start, ...detail }) => {
    const before = tokensBetween(piece.slice(from, start), labels)
    from = start + detail.text.length
    return [...before, detail]
  })
  return [...tokens, ...tokensBetween(piece.slice(from), labels)]
}

/** The pieces of a line between its separators. A comma inside quotes or brackets is part of a name. */
function piecesOf(line: string): string[] {
  const pieces = /[\t;|]/.test(line)
    ? line.split(/[\t;|]/)
    : (line.match(/(?:"[^"]{0,200}"|^'[^,']{1,50}, [^,']{1,50}'|\([^()]{0,200}\)|[^,])+/g) ?? [])
  return pieces.map((piece) => piece.trim()).filter(Boolean)
}

/** What follows a street is its town, unless it has a street of its own after it. */
function withTowns(tokens: Token[]): Token[] {
  let isInAddress = false
  return tokens.map((token, index) => {
    const isTown = isInAddress && token.kind === 'words' && tokens[index + 1]?.kind !== 'address'
    isInAddress = isTown || token.kind === 'address'
    return isTown ? { ...token, kind: 'address' } : token
  })
}

export function tokensOnLine(line: string): Token[] {
  return withTowns(piecesOf(line).flatMap(tokensIn))
}
