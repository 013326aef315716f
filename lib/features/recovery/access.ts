import { unescape } from 'node:querystring'
import { Refusal } from '@/lib/base/errors/refusal'
import { LINK_SPENT } from '@/lib/features/accounts/organizer-links'
import { operatorResetToken } from '@/lib/features/accounts/resets'
import { authorizeOperator } from '@/lib/web/current'
import { organizerLinkPath } from '@/lib/web/paths'
import { tryLink } from '@/lib/web/rate-guards'
import { type MayRestore, mayRestoreAs, mayRestoreByLink, restoreFile } from './restoring'

export async function authorizeBySetUpLink(token: string): Promise<MayRestore> {
  const may = await tryLink(token, mayRestoreByLink)
  if (!may) throw new Refusal('dead-link', LINK_SPENT)
  return may
}

export async function authorizeLoneOperator(): Promise<MayRestore> {
  const may = await mayRestoreAs(await authorizeOperator())
  if (!may)
    throw new Refusal(
      'has-record',
      'Others have accounts here, which a restore would delete. Restore on a new site.',
    )
  return may
}

/** Whoever holds both the new site and the backup is its operator, and may have lost her password with the old one. */
export async function pathAfterRestore(): Promise<string> {
  const token = await operatorResetToken()
  return token ? `${organizerLinkPath(token)}/back` : '/sign-in'
}

/** What a route answers `Restorer`, which sends any key in a header to keep it out of logs. */
export async function restoreUpload(may: MayRestore, { body, headers }: Request): Promise<{ goTo: string }> {
  const key = headers.get('x-backup-key')
  await restoreFile(may, { body, bytes: Number(headers.get('content-length')) }, key && unescape(key))
  return { goTo: await pathAfterRestore() }
}
