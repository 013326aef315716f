import { beforeEach, expect, test } from 'vitest'
import { holderProofAt } from '@/lib/core/access/access'
import { setFinished } from '@/lib/features/collections/mutations'
import { findKitty } from '@/lib/features/kitty/queries'
import { addFundraiser } from '@/testing/fundraiser'
import { contacts, makeGroup } from '@/testing/group'
import { writeFundraiser } from './setting-up'
import { findSignUpPage } from './sign-up-page'
import { cancelParty, signUpGuests } from './signing-up'

let group, gala

beforeEach(async () => {
  group = await makeGroup()
  gala = await addFundraiser(group, group.today)
})

async function changePrice(amount, repricesUnpaid = false) {
  const details = { name: 'The food bank', about: '', places: 8, collectorId: group.ids.Ann }
  await writeFundraiser(await gala.access('run-night'), { ...details, amount, repricesUnpaid })
}

const owedBy = async (party) => (await findSignUpPage(gala.link, party)).booking.owed

test('each ticket keeps its price, unless the hostess changes it for those who have not paid', async () => {
  const [paid, unpaid] = [await gala.signUp('Pat'), await gala.signUp('Quin')]
  await gala.takeMoney('Pat')
  await changePrice(1500)
  const parties = [paid, unpaid, await gala.signUp('Rae')]
  expect(await gala.guest('Pat')).toMatchObject({ isSquare: true, paid: 2000 })
  expect(await Promise.all(parties.map(owedBy))).toEqual([null, '$20', '$15'])
  await changePrice(1000, true)
  expect(await Promise.all(parties.map(owedBy))).toEqual([null, '$10', '$10'])
  expect((await gala.guest('Pat')).isSquare).toBe(true)
})

test('someone who was added without signing up keeps her price too, and is written off at the finish', async () => {
  await gala.standIn({ name: 'Gia' })
  await changePrice(3000)
  expect((await findKitty(await group.member())).owedToIt).toBe(2000)
  await gala.standIn({ name: 'Hal' })
  await gala.change({ date: group.inDays(-1) })
  await setFinished(await group.member(), gala.collectionId, true)
  expect(await findKitty(await group.member())).toMatchObject({ cash: 0, owedToIt: 0, owedByIt: 0 })
})

test('whoever booked a table can give up her own place and leave her friends theirs', async () => {
  const guest = holderProofAt(gala.link, null, null)
  const pat = { name: 'Pat', email: null, phone: '312 555 0100' }
  const party = await signUpGuests(guest, [pat, ...contacts('Quin', 'Rae', 'Sue')])
  await cancelParty(guest, party, { onlyHerself: true })
  expect((await gala.guests()).map(({ name }) => name)).toEqual(['Quin', 'Rae', 'Sue'])
  expect(await owedBy(party)).toBe('$60')
})

test('once it is finished, a guest who never came is asked for nothing', async () => {
  const absent = await gala.signUp('Quin')
  await gala.signUp('Pat')
  await gala.takeMoney('Pat')
  await gala.change({ date: group.inDays(-1) })
  await setFinished(await group.member(), gala.collectionId, true)
  expect((await findSignUpPage(gala.link, absent)).booking.owed).toBeNull()
})
