import { headers } from 'next/headers'
import { Refusal } from '@/lib/base/errors/refusal'
import {
  attempt,
  attemptFromAddress,
  forgive,
  isUsedUp,
  type Rate,
  TOO_MANY_TRIES,
} from '@/lib/base/rate-limits/attempts'
import { CLIENT_HEADER } from '@/lib/base/runtime/runtime'
import type { LinkRight } from '@/lib/core/links/kinds'
import { openLink, type OpenedLink } from '@/lib/core/links/open-link'
import { toHelpPage } from './help-pages'

async function clientAddress(): Promise<string> {
  return (await headers()).get(CLIENT_HEADER) ?? ''
}

/** An account is counted for each address apart, so that a stranger cannot lock its owner out. */
export async function tryPassword<T>(email: string, check: () => Promise<T>): Promise<T> {
  const address = await clientAddress()
  const rates = [
    ['wrong password from one address', address],
    ['wrong password for one account', `${address} ${email}`],
  ] as const
  for (const [rate, who] of rates)
    if (!(await attempt(rate, who))) throw new Refusal('too-many-tries', TOO_MANY_TRIES)
  const result = await check()
  if (result) for (const [rate, who] of rates) await forgive(rate, who)
  return result
}

/** Only different wrong links count, so a hall full of guests on one wifi can all scan one code, even an old one. */
export async function tryLink<T>(
  token: string,
  find: (token: string) => Promise<T | null>,
): Promise<T | null> {
  const address = await clientAddress()
  if (await isUsedUp('different wrong links', address)) throw new Refusal('too-many-tries', TOO_MANY_TRIES)
  const found = await find(token)
  if (found === null && (await attempt('wrong link', `${address} ${token}`)))
    await attempt('different wrong links', address)
  return found
}

export function linkPage<T>(token: string, find: (token: string) => Promise<T | null>): Promise<T | null> {
  return tryLink(token, find).catch(toHelpPage)
}

export async function countAgainstAddress(
  rate: Extract<Rate, 'mail asked for' | 'asking to come in' | 'signing up' | 'taking a place'>,
): Promise<void> {
  if (!(await attemptFromAddress(rate, await clientAddress())))
    throw new Refusal('too-many-tries', TOO_MANY_TRIES)
}

/** The link of a page that needs nothing more from it. */
export function openedPage<R extends LinkRight>(token: string, right: R): Promise<OpenedLink<R> | null> {
  return linkPage(token, () => openLink(token, right))
}

export function requireOpened<R extends LinkRight>(token: string, right: R): Promise<OpenedLink<R>> {
  return requireLink(token, () => openLink(token, right))
}

/** For a form on a link's page. */
export async function requireLink<T>(token: string, find: (token: string) => Promise<T | null>): Promise<T> {
  const found = await tryLink(token, find)
  if (found === null)
    throw new Refusal('dead-link', 'This link no longer works. Look for a newer one in your group text.')
  return found
}
