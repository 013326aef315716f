import { cookies } from 'next/headers'

const REMEMBERED_SECONDS = 400 * 24 * 60 * 60

const cookieFor = (token: string): string => `places-${token}`

/** The page then shows her own places when she opens the plain link again. */
export async function rememberParty(token: string, party: string): Promise<void> {
  ;(await cookies()).set(cookieFor(token), party, {
    httpOnly: true,
    sameSite: 'lax',
    maxAge: REMEMBERED_SECONDS,
  })
}

export async function rememberedParty(token: string): Promise<string | undefined> {
  return (await cookies()).get(cookieFor(token))?.value
}
