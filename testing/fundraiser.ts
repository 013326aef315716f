import { db } from '@/lib/base/db/client'
import { holderProofAt } from '@/lib/core/access/access'
import { readLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { findTotal } from '@/lib/features/collections/queries'
import { setHere } from '@/lib/features/fundraiser/door'
import { listGuests } from '@/lib/features/fundraiser/guests'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { signUpGuests } from '@/lib/features/fundraiser/signing-up'
import { settleFund } from '@/lib/features/kitty/mutations'
import { contacts } from './group'

/** A fundraiser that Ann hosts and collects for, at $20 a place. */
export async function addFundraiser(group, date, places = 8) {
  const night = await group.addNight(date, { kind: 'fundraiser', atHome: false, place: 'The Legion Hall' })
  const details = { name: 'The food bank', about: '', amount: 2000, places, collectorId: group.ids.Ann }
  await writeFundraiser(await night.access('run-night'), details)
  const { token } = await readLink(db(), 'sign-up', night.id)
  const { id: collectionId } = await db().collection.findFirst({ where: { nightId: night.id } })
  const link = await openLink(token, 'sign-up')
  const door = () => night.access('work-the-door', 'Cat')
  const stranger = () => holderProofAt(link, null, null)
  const book = (...people) => signUpGuests(stranger(), people)
  const total = async () => findTotal(await night.access('work-the-door'), { nightId: night.id })
  const guests = async () => listGuests(await door(), await total())
  const guest = async (name) => (await guests()).find((each) => each.name === name)
  return {
    ...night,
    collectionId,
    token,
    link,
    door,
    total,
    guests,
    guest,
    stranger,
    book,
    signUp: (...names) => book(...contacts(...names)),
    checkIn: async (name) => setHere(await door(), (await guest(name)).id, true),
    async takeMoney(name) {
      const { id: playerId, seen } = await guest(name)
      await settleFund(await group.member(), collectionId, { what: 'buy-ins', playerId, seen, undo: false })
    },
  }
}
