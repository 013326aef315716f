import { cookies, headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { PATH_HEADER } from '@/lib/base/runtime/runtime'
import { KINDS, LINK_KINDS } from '@/lib/core/links/kinds'
import { GOING_TO_COOKIE, groupPath, thenTo } from './paths'

export type Destination = { groupId: string; path: string }

/** Only a page inside a group, so that a made-up link can send nobody to another site. */
export function toDestination(path: unknown): Destination | undefined {
  const [whole, groupId] =
    /^\/(?:groups|screen)\/([\w-]{20,64})(?:\/[\w.-]+)*(?:\?[\w=&-]*)?$/.exec(`${path}`) ?? []
  return whole && groupId && !whole.includes('..') ? { groupId, path: whole } : undefined
}

/** For a device that is not in, or not far enough in for this page. */
export async function sendToSignIn(): Promise<never> {
  const url = new URL((await headers()).get(PATH_HEADER) ?? '/', 'http://site')
  url.searchParams.delete('_rsc')
  const destination = toDestination(url.pathname + url.search) ?? toDestination(url.pathname)
  redirect(thenTo('/sign-in', destination?.path))
}

/** Where she was going, if that was in this group, and otherwise its home page. */
export async function destinationIn(groupId: string, to?: unknown): Promise<string> {
  const wanted = [to, (await cookies()).get(GOING_TO_COOKIE)?.value].map(toDestination)
  return wanted.find((each) => each?.groupId === groupId)?.path ?? groupPath(groupId)
}

/** The same, for an action that lets her in. It is used once. */
export async function takeDestination(groupId: string, to?: unknown): Promise<string> {
  const path = await destinationIn(groupId, to)
  ;(await cookies()).delete(GOING_TO_COOKIE)
  return path
}

const LINK_IN_TEXT = new RegExp(
  `/(${LINK_KINDS.flatMap((kind) => KINDS[kind].route ?? []).join('|')})/[\\w-]+`,
)

/** The path of one of the site's links, from anywhere in this text. */
export function linkPathIn(text: string): string | undefined {
  return LINK_IN_TEXT.exec(text)?.[0]
}
