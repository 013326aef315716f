import { expect, test } from 'vitest'
import { holderProofAt } from '@/lib/core/access/access'
import { chooseWays } from '@/lib/features/delivery/choosing'
import { sendBy } from '@/lib/features/delivery/deliver'
import { addFundraiser } from '@/testing/fundraiser'
import { contacts, makeGroup } from '@/testing/group'
import { NIGHT, withWaysOut } from '@/testing/notices'
import { removeFromFundraiser } from './door'
import { signUpGuests } from './signing-up'

const site = withWaysOut()

async function mailed() {
  await chooseWays()
  await sendBy('mail')
  return site.smtp.inbox.splice(0).map(({ text }) => text)
}

test('booking again sends her own page to the e-mail that she left, and books nothing', async () => {
  const gala = await addFundraiser(await makeGroup(), NIGHT)
  const pat = { name: 'Pat', email: 'pat@example.com', phone: null }
  const party = await gala.book(pat)
  await mailed()
  await gala.book(pat, ...contacts('Quin'))
  expect(await mailed()).toEqual([expect.stringMatching(`You have 1 place[^]*party=${party}`)])
})

test('a guest who leaves an e-mail is sent her own page, and hears when she is given a place', async () => {
  const gala = await addFundraiser(await makeGroup(), NIGHT, 2)
  await gala.signUp('Sue')
  const pat = { name: 'Pat', email: 'pat@example.com', phone: null }
  const party = await signUpGuests(holderProofAt(gala.link, null, null), [pat, ...contacts('Quin')])
  const [waiting, ...others] = await mailed()
  expect(others).toEqual([])
  expect(waiting).toContain('on the waiting list for 2 places')
  expect(waiting).toContain(`/fundraiser/${gala.token}?party=${party}`)
  expect(waiting, 'nothing that a stranger typed is passed on').not.toMatch(/Pat|Quin/)

  await removeFromFundraiser(await gala.door(), (await gala.guest('Sue')).id)
  expect(await mailed()).toEqual([expect.stringContaining('You have 2 places')])
})
