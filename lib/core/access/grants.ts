import { z } from 'zod'

/** A phone's token or, in a cookie from an earlier release, that of the link that it came by and the name that it picked. */
const held = z.object({ groupId: z.string(), token: z.string(), playerId: z.string().nullish() })

/** What a browser has shown. Each request checks it against the database. */
export const grantsSchema = z.object({
  account: z.object({ id: z.string(), passwordVersion: z.number() }).nullable(),
  /** At most one for each group. */
  links: z.array(held),
  /** Each is for one night. Latest first. */
  passes: z.array(held).default([]),
})

export type Grants = z.infer<typeof grantsSchema>
export type AccountGrant = NonNullable<Grants['account']>
export type LinkGrant = z.infer<typeof held>

export const NO_GRANTS: Grants = { account: null, links: [], passes: [] }

/** A cookie holds only so much. */
const PASSES_KEPT = 6

export function withPass(grants: Grants, pass: LinkGrant): Grants {
  return { ...grants, passes: [pass, ...grants.passes].slice(0, PASSES_KEPT) }
}

export function withLink(grants: Grants, link: LinkGrant): Grants {
  return { ...grants, links: [...grants.links.filter(({ groupId }) => groupId !== link.groupId), link] }
}

export function phoneTokenIn({ links }: Grants, groupId: string): string | undefined {
  return links.find((link) => link.groupId === groupId)?.token
}
