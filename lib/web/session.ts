import { cookies } from 'next/headers'
import NextAuth, { type NextAuthConfig, type User } from 'next-auth'
import { getToken, type JWT } from 'next-auth/jwt'
import Credentials from 'next-auth/providers/credentials'
import { cache } from 'react'
import { isRefusal, type Refusal } from '@/lib/base/errors/refusal'
import type { Link } from '@/lib/base/generated/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { checkPassword } from '@/lib/core/access/accounts'
import { type Grants, grantsSchema, NO_GRANTS, withLink, withPass } from '@/lib/core/access/grants'

declare module 'next-auth' {
  interface User {
    grants: Grants
  }
}

const DAY_SECONDS = 24 * 60 * 60

/** The longest that a browser keeps a cookie. It starts again whenever `renewSession` runs. */
const SIGNED_IN_SECONDS = 400 * DAY_SECONDS

/**
 * Cookies ignore ports, so the demo must not overwrite a real site's on the same computer. No other cookie's name may
 * begin with either of these, or next-auth takes it for a piece of this one.
 */
function cookieName(): string {
  return runtime().demo ? 'demo-head-table' : 'head-table'
}

async function currentToken(): Promise<JWT | null> {
  return getToken({
    req: { headers: { cookie: (await cookies()).toString() } },
    cookieName: cookieName(),
    secret: runtime().secret,
  })
}

export const currentGrants = cache(async (): Promise<Grants> => {
  return grantsSchema.safeParse((await currentToken())?.grants).data ?? NO_GRANTS
})

// A sign-in starts from an empty token, so each provider adds to what the device already holds.
async function grantsToKeep({ alone }: Partial<Record<string, unknown>>): Promise<Grants> {
  return alone === 'true' ? NO_GRANTS : currentGrants()
}

const providers = [
  Credentials({
    id: 'password',
    async authorize(credentials): Promise<User | null> {
      const account = await checkPassword(String(credentials.email), String(credentials.password))
      return account && { grants: { ...(await grantsToKeep(credentials)), account } }
    },
  }),
  Credentials({
    id: 'link',
    // The token is one that the site has just made, and every request checks what it opens.
    async authorize(credentials): Promise<User> {
      const hold = credentials.kind === 'pass' ? withPass : withLink
      const link = { groupId: String(credentials.groupId), token: String(credentials.token) }
      return { grants: hold(await grantsToKeep(credentials), link) }
    },
  }),
]

const nextAuth = NextAuth((): NextAuthConfig => ({
  providers,
  secret: runtime().secret,
  trustHost: true,
  session: { strategy: 'jwt', maxAge: SIGNED_IN_SECONDS },
  cookies: { sessionToken: { name: cookieName() } },
  callbacks: { jwt: ({ token, user }) => (user ? { grants: user.grants } : token) },
  logger: { error: (error) => void (isWrongProof(error) || refusalIn(error) || console.error(error)) },
}))

function isWrongProof(error: unknown): boolean {
  return error instanceof Error && 'type' in error && error.type === 'CredentialsSignin'
}

/** next-auth wraps whatever a provider throws. */
function refusalIn(error: unknown): Refusal | undefined {
  const thrown = (error as { cause?: { err?: unknown } }).cause?.err
  return isRefusal(thrown) ? thrown : undefined
}

type SignInProof = { email: string; password: string } | Pick<Link, 'groupId' | 'kind' | 'token'>

/**
 * False when the password is wrong. With `alone`, the device gives up whatever else it held.
 * The caller redirects, since next-auth would do so to `localhost`.
 */
export async function signInWith(proof: SignInProof, { alone = false } = {}): Promise<boolean> {
  try {
    await nextAuth.signIn('email' in proof ? 'password' : 'link', {
      ...('email' in proof ? proof : { groupId: proof.groupId, kind: proof.kind, token: proof.token }),
      alone,
      redirect: false,
      redirectTo: '/',
    })
    return true
  } catch (error) {
    if (isWrongProof(error)) return false
    throw refusalIn(error) ?? error
  }
}

export async function signOutDevice(): Promise<void> {
  await nextAuth.signOut({ redirect: false, redirectTo: '/' })
}

/** A page cannot set a cookie, so its scripts ask for this. A new cookie is left alone, since a sign-in may be under way. */
export async function renewSession(): Promise<void> {
  const issuedAt = (await currentToken())?.iat
  if (issuedAt !== undefined && issuedAt < Date.now() / 1000 - DAY_SECONDS) await nextAuth.unstable_update({})
}
