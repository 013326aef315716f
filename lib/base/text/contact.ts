/** With `byPhone` she cannot be texted, and someone has to phone her. */
export type Contact = { name: string; email: string | null; phone: string | null; byPhone?: boolean }

const EMAIL = /^[^\s@<>,;"]+@[^\s@<>,;"]+\.[^\s@<>,;".]{2,}$/

export function isEmail(text: string): boolean {
  return text.length <= 254 && EMAIL.test(text)
}

export function isPhone(text: string): boolean {
  return (
    text.length <= 40 &&
    /^\+?[\d\s().\/\p{Pd}]+(?:(?:x|ext\.?) ?\d+)?$/iu.test(text) &&
    text.replace(/\D/g, '').length >= 7
  )
}

/** The number for a `tel:` or `sms:` link, without its extension. */
export function dialable(phone: string): string {
  return phone.replace(/[a-z].*|[^\d+]/gi, '')
}

export function mailtoLink(emails: string[]): string {
  return `mailto:${emails.map((email) => encodeURIComponent(email).replace('%40', '@')).join()}`
}
