// Nothing runs this. The type checker fails on any of these lines that ever compiles.
import type { OpenedLink } from '@/lib/core/links/open-link'
import type { Access, NightAccess, NightProof, Proof } from './access'

declare const member: Access<'see-group'>
declare const guest: NightAccess<'see-night'>
declare const written: Pick<NightProof, Extract<keyof NightProof, string>>
declare const copied: Pick<OpenedLink<'join'>, Extract<keyof OpenedLink<'join'>, string>>

// @ts-expect-error An object with all the right fields is no proof.
void (written satisfies Proof)
// @ts-expect-error A right in the group is no right at a night.
void ({ ...member, nightId: '' } satisfies NightProof)
// @ts-expect-error One right is not another.
void (guest satisfies NightAccess<'record-night'>)
// @ts-expect-error Knowing a group is not having opened its link.
void (copied satisfies OpenedLink<'join'>)
