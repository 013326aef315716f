import { isRefusal, Refusal } from '@/lib/base/errors/refusal'
import { withErrorsAs } from './streams'

// A backup that leaves the site by itself is an age file, so `age --decrypt` opens it with the same key.
// The library is loaded on demand, since most sites never need it.

type Bytes = ReadableStream<Uint8Array>

export const WRONG_KEY =
  'That backup key doesn’t open this backup. Use the one on your latest recovery sheet. Nothing was changed.'
const DAMAGED = 'That backup is damaged or cut short. Nothing was changed.'

export async function newBackupKey(): Promise<string> {
  return (await import('age-encryption')).generateX25519Identity()
}

/** It is typed from paper, in any case and with any spaces. Its checksum catches a slip. */
export async function backupKeyIn(typed: string): Promise<string | undefined> {
  const key = typed
    .replace(/\s/g, '')
    .replace(/\p{Pd}/gu, '-')
    .toUpperCase()
  if (!key.startsWith('AGE-SECRET-KEY-1')) return undefined
  return (await import('age-encryption')).identityToRecipient(key).then(
    () => key,
    () => undefined,
  )
}

export async function encrypted(backup: Bytes, key: string): Promise<Bytes> {
  const { Encrypter, identityToRecipient } = await import('age-encryption')
  const encrypter = new Encrypter()
  encrypter.addRecipient(await identityToRecipient(key))
  return encrypter.encrypt(backup)
}

/** A failure of the source itself, such as a dropped connection, is a refusal in its own words. */
function refusalFor(error: unknown): Error {
  if (isRefusal(error)) return error
  const isWrongKey = error instanceof Error && error.message.startsWith('no identity matched')
  return isWrongKey ? new Refusal('wrong-key', WRONG_KEY) : new Refusal('damaged', DAMAGED)
}

/** Refuses at once if the key is wrong. The stream refuses when it comes to any damage. */
export async function decrypted(backup: Bytes, key: string): Promise<Bytes> {
  const decrypter = new (await import('age-encryption')).Decrypter()
  decrypter.addIdentity(key)
  const plain = await decrypter.decrypt(backup).catch((error: unknown) => Promise.reject(refusalFor(error)))
  return withErrorsAs(refusalFor, plain)
}
