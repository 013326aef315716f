import { z } from 'zod'

/** What a device has shown. It is only a claim: each request checks it against the database. */
export const grantsSchema = z.object({
  account: z.object({ id: z.string(), passwordVersion: z.number() }).nullable(),
  /** Personal links, at most one for each group. */
  links: z.array(z.object({ groupId: z.string(), token: z.string() })),
})

export type Grants = z.infer<typeof grantsSchema>
export type AccountGrant = NonNullable<Grants['account']>
export type LinkGrant = Grants['links'][number]

export const NO_GRANTS: Grants = { account: null, links: [] }

export function withLink(grants: Grants, link: LinkGrant): Grants {
  return { ...grants, links: [...grants.links.filter(({ groupId }) => groupId !== link.groupId), link] }
}
