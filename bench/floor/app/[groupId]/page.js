import { cookies } from 'next/headers'
import { getToken } from 'next-auth/jwt'

/** The least that a page in this stack can do: a sign-in check, one query and almost no markup. */
export default async function Floor({ params }) {
  const [{ groupId }, cookie] = [await params, (await cookies()).toString()]
  const { grants } = await getToken({
    req: { headers: { cookie } },
    cookieName: 'head-table',
    secret: process.env.AUTH_SECRET,
  })
  const player = await globalThis.floorPrisma.player.findFirstOrThrow({
    where: { groupId, links: { some: { token: grants.links[0].token } } },
    select: { name: true },
  })
  return (
    <main>
      <p>{player.name}</p>
    </main>
  )
}
