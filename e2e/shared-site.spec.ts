import { db } from '@/lib/base/db/client'
import { hashPassword } from '@/lib/base/secrets/passwords'
import { LIMITS } from '@/lib/base/settings/limits'
import { createGroup } from '@/lib/features/groups/mutations'
import { withDatabase } from '@/testing/direct'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { callAsTwilio } from '@/testing/services'
import { expect, test } from './support/fixtures'
import { createSite } from './support/site'
import { ANN, inDays } from './support/visitor'

const SETUP_CODE = 'three blue dice'
const PAT = { name: 'Pat', email: 'pat@example.com', password: 'a pair of dice' }
const CARDS = { Pat: { Wins: 12, Buncos: 2 }, Quinn: { Wins: 10 }, Rae: { Wins: 8 }, Sue: { Wins: 6 } }

async function claimSite(visitor, account) {
  await visitor.page.goto('/')
  await visitor.fill({ 'Set-up code': SETUP_CODE })
  await visitor.button('Open my site').click()
  await visitor.sees('Welcome!')
  await visitor.makeAccount(visitor.page.url(), account)
  await visitor.link('I have a backup of another site').click()
  await visitor.sees('Running the site')
}

test.describe(() => {
  test.use({
    siteOptions: { withMail: true, withServices: true, settings: { SETUP_CODE, OPEN_SIGNUP: 'true' } },
  })

  test('a site is claimed by its code, a stranger runs a group on it, is suspended, and leaves', async ({
    site,
    newPhone,
  }) => {
    const [ann, pat, quinn] = [await newPhone(), await newPhone(), await newPhone()]

    await test.step('only the code opens it, and its operator can try what it sends', async () => {
      expect(site.printed).not.toContain('/welcome/')
      await pat.page.goto('/')
      await pat.fill({ 'Set-up code': 'three red dice' })
      await pat.button('Open my site').click()
      await expect(pat.text('That isn’t the code.')).toBeVisible()

      await claimSite(ann, ANN)
      await expect(ann.section('Address and data')).toContainText(`${site.origin} works`)
      await ann.fill({ 'Your mobile number': '312 555 0101' })
      await ann.button('Send a test text').click()
      await expect.poll(() => site.services.texts).toMatchObject([{ to: '+13125550101' }])
      await expect(ann.text('The phone company hasn’t said yet')).toBeVisible()
      const { reportTo } = site.services.texts[0]
      await callAsTwilio(site, reportTo, { MessageStatus: 'undelivered', ErrorCode: '30034' })
      await ann.link('Look again').click()
      await expect(ann.text(/The last test text was not delivered.*10DLC/)).toBeVisible()
      await callAsTwilio(site, reportTo, { MessageStatus: 'delivered' })
      site.smtp.refusing = true
      await ann.button('Send a test mail').click()
      await expect(ann.text(/It didn’t go: .*Mailbox busy/)).toBeVisible()
      site.smtp.refusing = false
      await ann.button('Send a test mail').click()
      await expect
        .poll(() => site.smtp.inbox)
        .toMatchObject([{ to: ANN.email, subject: 'A test from Head Table' }])
    })

    await test.step('a stranger looks around, signs up, and mails nobody until she has confirmed', async () => {
      await pat.page.goto('/')
      await pat.link('Look at a sample group').click()
      await expect(pat.standing('Ann Park')).toBeVisible()
      await pat.link('Back to the front page').click()
      await pat.follow(pat.link('Start a new group'))
      await pat.makeAccount(pat.page.url(), PAT)
      await pat.startGroup(['Pat', 'Quinn, quinn@example.com, 312-555-0177', 'Rae', 'Sue'], 'Pat’s Bunco')
      await expect(pat.text(`Open the mail that we sent to ${PAT.email}`)).toBeVisible()
      const mailLinks = () => pat.page.getByRole('button', { name: /^Mail / }).click()
      await pat.goTo('Players', 'Send links')
      await mailLinks()
      await expect(pat.text('First confirm your own e-mail')).toBeVisible()

      await quinn.page.goto(await site.linkMailedTo('pat', 'Confirm', 'confirm'))
      await quinn.button('Yes, that was me').click()
      await quinn.sees('Your e-mail is confirmed')
      await mailLinks()
      await quinn.comeIn(await site.linkMailedTo('quinn', 'Your link', 'join'))
      await pat.recordNight(inDays(-1), CARDS)
    })

    await test.step('the operator sees counts and no players, and suspends the group and the account', async () => {
      await ann.link('Groups and accounts').click()
      await expect(ann.section('Groups')).toContainText('4 players, 1 night')
      expect(await ann.page.content()).not.toMatch(/quinn|555.0177/i)
      await ann.button('Suspend: Pat’s Bunco').click()
      await ann.agrees('Suspend Pat’s Bunco?')
      await expect(ann.section('Groups')).toContainText('Suspended')
      await quinn.page.reload()
      await quinn.sees('This group has been suspended')
      await ann.button('Let back in: Pat’s Bunco').click()
      await expect(ann.section('Groups')).not.toContainText('Suspended')

      await ann.button('Suspend: Pat').click()
      await ann.agrees('Suspend Pat?')
      await expect(ann.section('Accounts')).toContainText('Suspended')
      await pat.signIn(PAT)
      await expect(pat.text('This account has been suspended.')).toBeVisible()
      await ann.button('Let back in: Pat').click()
      await expect(ann.section('Accounts')).not.toContainText('Suspended')
    })

    await test.step('a member erases her details and keeps her scores, and the organizer deletes her account', async () => {
      await quinn.page.goto('/')
      await quinn.goTo('More', 'Your contact details')
      await quinn.text('Erase your contact details').click()
      await quinn.button('Erase them').click()
      await quinn.agrees('Erase Quinn’s details?')
      await expect(quinn.text('Erased.')).toBeVisible()
      await quinn.link('Continue').click()
      await expect(quinn.field('E-mail')).toHaveValue('')
      await quinn.goTo('Standings')
      await expect(quinn.standing('Quinn')).toContainText('10')

      await pat.page.goto(pat.home)
      await pat.goTo('More', 'Your details and account', 'Your account')
      await pat.text('Delete your account').click()
      await pat.field('Pat’s Bunco').check()
      await pat.fill({ 'Your password': PAT.password })
      await pat.button('Delete my account').click()
      await pat.sees('whole year')
      await ann.page.reload()
      await expect(ann.page.getByRole('listitem')).toHaveCount(0)
    })
  })
})

async function seedOwnSite() {
  const group = await makeGroup()
  const night = await group.addNight(group.inDays(-1))
  await night.enter(FOUR_CARDS, { traveler: 'Ann' }).then(night.close)
  await db().account.updateMany({
    data: { email: ANN.email, passwordHash: await hashPassword(ANN.password), isOperator: true },
  })
  return group
}

test.describe(() => {
  test.use({ siteOptions: { seed: seedOwnSite, withServices: true } })

  test('a laptop’s group moves online through the browser', async ({ site, newPhone }) => {
    const ann = await newPhone({ baseURL: site.url })
    await ann.page.addInitScript(({ endpoint, ...keys }) => {
      // The browser's own push service is out of reach, so the stand-in's subscription takes its place.
      Notification.requestPermission = async () => 'granted'
      PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) })
    }, site.services.newBrowser('Ann'))
    await ann.signIn()
    await ann.goTo('More', 'Running the site')
    await ann.button('Send a test notification').click()
    await expect
      .poll(() => site.services.pushes)
      .toMatchObject([{ to: 'Ann', title: 'A test from Head Table' }])
    await expect(ann.section('Backups')).toContainText('The last one is from')
    const [backup] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.link('Download a backup').click(),
    ])

    const online = await createSite({ settings: { SETUP_CODE } })
    try {
      const there = await newPhone({ baseURL: online.origin })
      await claimSite(there, PAT)
      await there.text('Restore a backup').click()
      await there
        .field('Choose the backup')
        .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from('Ann') })
      await there.button('Yes, replace everything').click()
      await expect(there.text(/^That file is not a whole Head Table backup/)).toBeVisible()
      await there.field('Choose the backup').setInputFiles(await backup.path())
      await there.button('No, go back').click()
      await there.field('Choose the backup').setInputFiles(await backup.path())
      await expect(there.text('Replace everything on this site with that backup?')).toBeVisible()
      await there.button('Yes, replace everything').click()
      await there.sees('Your site is back')
      await there.signIn()
      await there.goTo('Standings')
      await expect(there.standing('Ann')).toContainText(`${FOUR_CARDS.Ann.wins}`)
      const bea = await newPhone({ baseURL: online.origin })
      await bea.comeIn(`/join/${site.seeded.grants.Bea.links[0].token}`)
      await bea.sees('Hello, Bea')
    } finally {
      await online.destroy()
    }
  })
})

async function seedAtTheQuotas() {
  const { account, id } = await seedOwnSite()
  for (let made = 1; made < LIMITS.groupsOfAccount; made++)
    await createGroup(
      account,
      { name: `Group ${made}`, timeZone: 'UTC', preset: 'cow-a-bunco', people: [] },
      null,
    )
  return { id }
}

test.describe(() => {
  test.use({ siteOptions: { seed: seedAtTheQuotas, onServer: true, settings: { OPEN_SIGNUP: 'true' } } })
  test.skip(!process.env.TEST_DATABASE_URL, 'The test changes the database under the running site.')

  test('a quota refuses in plain words, and a full group can still be taken out and deleted', async ({
    site,
    newPhone,
  }) => {
    const ann = await newPhone()
    await ann.signIn()
    await ann.link('Start another group').click()
    await ann.fill({ 'Group name': 'One too many' })
    await ann.button('Start our group').click()
    await expect(ann.text('An account here can have 20 groups.')).toBeVisible()

    await withDatabase(site.environment, async () => {
      const where = { id: site.seeded.id }
      await expect.poll(async () => (await db().group.findUnique({ where })).storedKb).toBeGreaterThan(0)
      await db().group.update({ where, data: { storedKb: LIMITS.groupMb * 1024 + 1 } })
    })
    await ann.page.goto(`/groups/${site.seeded.id}/settings`)
    await ann.button('Save').click()
    await expect(ann.text('This group has used the 200 MB')).toBeVisible()
    await ann.goTo('More', 'Import or export')
    await ann.text('Delete this group').click()
    const [archive] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.link('Download the archive first').click(),
    ])
    expect(await archive.failure()).toBeNull()
    await ann.fill({ 'Type “Test Bunco” to confirm': 'Test Bunco' })
    await ann.button('Delete it for good').click()
    await ann.sees('Your groups')
  })
})
