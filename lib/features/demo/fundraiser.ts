import { db } from '@/lib/base/db/client'
import { authorizeAt, holderProofAt, ownPlayerId } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { nightLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { signUpGuests } from '@/lib/features/fundraiser/signing-up'

const PARTIES = [['Ida Frost', 'Jo Banks', 'Kit Moreau', 'Lia Chen'], ['Vi Adler']]

/** Puts up its public page, and signs up a table of four and one who waits until there are more places. */
export async function openFundraiser(hostess: Viewer, nightId: string): Promise<void> {
  const access = await authorizeAt(hostess, nightId, 'run-night')
  const details = {
    name: 'The food bank',
    about: 'Dice, dessert and a raffle. No experience needed.',
    amount: 2500,
    collectorId: ownPlayerId(access),
  }
  await writeFundraiser(access, { ...details, places: 4 })
  const { token } = await nightLink(db(), 'sign-up', { groupId: access.groupId, id: nightId })
  const link = await openLink(token, 'sign-up')
  if (!link) throw new Error('The sample fundraiser has no page')
  for (const names of PARTIES)
    await signUpGuests(
      holderProofAt(link, null, null),
      names.map((name) => ({ name, email: null, phone: null })),
    )
  await writeFundraiser(access, { ...details, places: 48 })
}
