import { nightPath } from '@/lib/web/paths'
import { callAction } from '@/testing/actions'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'

test.describe('with no scripts', () => {
  test('a serious step is asked about first, and waits for a yes', async ({ organizer, newPhone }) => {
    const night = await organizer.addNight({ hostess: 'Bea' })
    const ann = await newPhone({
      javaScriptEnabled: false,
      storageState: await organizer.page.context().storageState(),
    })

    await ann.page.goto(`${night}/edit`)
    await ann.button('Added by mistake? Delete it').click()
    await expect(ann.text('The night is gone for good, and nobody is told.')).toBeVisible()

    await test.step('the question is not for whoever is sent its address', async () => {
      const stranger = await newPhone()
      await stranger.page.goto(ann.page.url())
      await expect(stranger.page).not.toHaveURL(/question/)
    })

    await ann.link('No, go back').click()
    await ann.sees('The details')
    await ann.page.goto(`${night}/postpone`)
    await ann.button('Cancel this night').click()
    await organizer.page.reload()
    await expect(organizer.text('Cancelled')).toBeHidden()
    await ann.agrees('Cancel')
    await organizer.page.reload()
    await expect(organizer.text('Cancelled').first()).toBeVisible()
  })
})

test.describe('when things move on while she reads', () => {
  test.use({
    siteOptions: {
      async seed() {
        const group = await makeGroup({ subs: ['Yan', 'Zoe'] })
        const night = await group.addNight(group.inDays(3))
        await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
        const { ids, grants } = group
        return { ids, grants, night: { groupId: group.id, id: night.id } }
      },
    },
  })

  test('she is asked again, and her first yes does nothing', async ({ site, newPhone }) => {
    const { ids, grants, night } = site.seeded
    const bea = await (await newPhone()).comeIn(`/join/${grants.Bea.links[0].token}`)
    await bea.page.goto(nightPath(night))
    await bea.button('I can come after all').click()
    await expect(bea.text('Zoe will no longer have a seat')).toBeVisible()

    const asAnn = async (name, fields) =>
      callAction(
        site.url,
        name,
        { groupId: night.groupId, nightId: night.id, ...fields },
        { cookie: await cookieFor(grants.Ann) },
      )
    await asAnn('setAttendance', { playerId: ids.Zoe, playing: 'false' })
    await asAnn('addStandIn', { playerId: ids.Yan, forPlayerId: ids.Bea })

    await bea.button('Yes, I’m coming').click()
    await expect(bea.text('Yan will no longer have a seat')).toBeVisible()
    await bea.agrees('Take your seat back?')
    expect(await bea.readyText()).toMatch(/Yan and Zoe, thank you.*off the hook/)
  })
})

test('saying no brings her back to what she had typed, and saying yes does not', async ({
  organizer: ann,
}) => {
  await ann.goTo('More', 'House rules and prizes')
  await ann.text('Start again from a preset').click()
  const preset = ann.page.getByRole('radio', { name: 'World Bunco Association', includeHidden: true })
  await preset.check()
  await ann.button('Use this preset').click()
  await ann.link('No, go back').click()
  await expect(preset).toBeChecked()
  await expect(ann.section('How we play')).toContainText('Rounds18')

  await ann.button('Use this preset').click()
  await ann.agrees('Start again from World Bunco Association?')
  await expect(ann.section('How we play')).toContainText('Rounds24')
  await expect(preset).not.toBeChecked()
})

test('what she has picked or typed is kept, and a double tap is one Bunco', async ({ organizer: ann }) => {
  const night = await ann.addNight({ hostess: 'Ann' })
  const pick = ann.page.getByRole('group', { name: 'Most Wins' }).getByLabel('Bea')
  await ann.page.goto(`${night}/winners`)
  await expect(async () => {
    await pick.uncheck()
    await pick.check()
    expect(await ann.page.evaluate(() => Object.keys(localStorage).join())).toContain('winners')
  }).toPass()
  await ann.page.goto(`${night}/cards`)
  await ann.typeCards({ Bea: { Wins: 12 } })
  await ann.button('Start over').click()
  await expect(ann.field('Wins for Bea')).toHaveValue('')
  await ann.page.waitForTimeout(600)
  await ann.button('Put it back').click()
  await expect(ann.field('Wins for Bea')).toHaveValue('12')
  await ann.page.goto(`${night}/winners`)
  await expect(pick).toBeChecked()

  await ann.page.goto(`${night}/my-card`)
  await ann.button('One more Bunco').dblclick()
  await expect(ann.text(/^\s*Saved$/)).toBeVisible()
  await expect(ann.page.getByRole('status', { name: 'Buncos' })).toHaveText('1')
})
