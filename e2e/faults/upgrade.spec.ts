import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { builtActions } from '@/testing/actions'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { temporaryFolder } from '@/testing/site'
import { expect, test } from '../support/fixtures'

async function seed() {
  const group = await makeGroup()
  const night = await group.addNight(group.today)
  return { night: `/groups/${group.id}/nights/${night.id}`, cookie: await cookieFor(group.grants.Ann) }
}

// The new build logs each action that it does not know.
test.use({ siteOptions: { seed, mayLogErrors: true } })

/** The same source, built again elsewhere with another key, which gives every action another id. */
function secondBuild() {
  const root = temporaryFolder()
  for (const name of fs
    .readdirSync('.')
    .filter((each) => !/^(\.git|\.next|data|test-results|node_modules)$/.test(each)))
    fs.cpSync(name, path.join(root, name), { recursive: true })
  // The bundler will not follow a symbolic link out of the project. Hard links work within one disk.
  const isSameDisk = fs.statSync(root).dev === fs.statSync('node_modules').dev
  execFileSync('cp', [isSameDisk ? '-al' : '-a', 'node_modules', root])
  const env = { ...process.env, NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: randomBytes(32).toString('base64') }
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: root, env, stdio: 'ignore' })
  return root
}

test('pages that were left open through an upgrade save what was typed in them', async ({
  site,
  newPhone,
}) => {
  const root = secondBuild()
  try {
    expect(builtActions(root).saveNight.id).not.toBe(builtActions().saveNight.id)
    const { night, cookie } = site.seeded
    async function openAt(page) {
      const ann = await newPhone()
      await ann.page
        .context()
        .addCookies([{ name: 'head-table', value: cookie.split('=')[1], url: site.origin }])
      await ann.page.goto(page, { waitUntil: page.endsWith('cards') ? 'load' : 'networkidle' })
      return ann
    }
    const [details, refused, cards, signIn] = [
      await openAt(`${night}/edit`),
      await openAt(`${night}/players`),
      await openAt(`${night}/cards`),
      await openAt('/sign-in'),
    ]
    await details.fill({ 'Her home address': '12 Elm Street', Theme: 'Luau' })
    await refused.fill({ 'Her name': 'Bea' })
    await refused.field('Keep her on our sub list').check()
    await cards.typeCards({ Ann: { Wins: 12 }, Bea: { Wins: 10 }, Cat: { Wins: 8 }, Dot: { Wins: 6 } })
    await signIn.fill({ 'E-mail': 'olive@example.com', Password: 'three dice' })
    // Its live updates would load the new site before the tap.
    await cards.page.route('**/changes?cards', (route) => route.abort())

    await site.stop()
    await site.start(root)

    await details.button('Save').click()
    await expect(details.link('12 Elm Street')).toBeVisible()
    await expect(details.text('Luau')).toBeVisible()

    await refused.button('Add her').click()
    await expect(refused.text('Bea is already on the list.')).toBeVisible()
    await expect(refused.field('Her name')).toHaveValue('Bea')
    await expect(refused.field('Keep her on our sub list')).toBeChecked()

    await cards.saveCards()
    await expect(cards.item('Most Wins')).toContainText('Ann12 wins')

    await signIn.button('Sign in').click()
    await expect(signIn.text('Please type your password again.')).toBeVisible()
    await expect(signIn.field('E-mail')).toHaveValue('olive@example.com')
  } finally {
    await site.stop()
    fs.rmSync(root, { recursive: true })
  }
})
