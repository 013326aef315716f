import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** Not Node's own `isUtf8`, since the browser takes the photos out of a file of contacts. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return true
  } catch {
    return false
  }
}

/**
 * The one place where people's bytes become text. A byte order mark decides; with none it is UTF-8, or else Windows'
 * own, as Excel saves a CSV. A library that guesses the encoding misreads a list as short as a group's.
 */
export function textFrom(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')
}
