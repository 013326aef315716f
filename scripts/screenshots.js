// Makes the pictures in the README and the manual from the demo.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { findBrowser, installBrowser } from './browser.js'
import { freePort } from './free-port.js'
import { install, ROOT } from './prepare.js'

install()
installBrowser()
const port = await freePort()
const demo = spawn(process.execPath, ['bin/head-table.js', 'demo'], {
  cwd: ROOT,
  env: { ...process.env, HOST: '127.0.0.1', PORT: `${port}` },
  stdio: ['ignore', 'pipe', 'inherit'],
})
process.on('exit', () => demo.kill())
for (let said = ''; !said.includes('is running');) said += await once(demo.stdout, 'data')

const { chromium } = await import('@playwright/test')
const browser = await chromium.launch({ executablePath: findBrowser() })
const page = await browser.newPage({
  viewport: { width: 360, height: 760 },
  deviceScaleFactor: 1.5,
  reducedMotion: 'reduce',
})

/** @type {(role: 'link' | 'button', name: string) => Promise<void>} */
const tap = (role, name) => page.getByRole(role, { name }).first().click()

/** @type {(name: string, words: string) => Promise<void>} */
async function shoot(name, words) {
  await page.getByText(words).first().waitFor()
  await page.mouse.move(0, 0)
  await page.screenshot({
    path: `${ROOT}/docs/screenshots/${name}.png`,
    style: 'body > aside { display: none !important }',
  })
}

await page.goto(`http://127.0.0.1:${port}/demo`)
await tap('button', ', member')
await shoot('home', 'Tonight')
await tap('link', 'Nights')
await page
  .getByRole('region', { name: /^\d{4}$/ })
  .getByRole('link')
  .first()
  .click()
await shoot('winners', 'The winners')
await tap('link', 'Standings')
await shoot('standings', 'The race')
await tap('link', 'Be someone else')
await tap('button', ', organizer')
await tap('link', 'Nights')
await tap('link', 'Who hosts when')
await shoot('who-hosts', 'Help with this page')
await tap('link', 'Players')
await tap('link', 'Send links')
await shoot('links', 'Help with this page')
await tap('link', 'Be someone else')
await tap('button', ', hostess')
await tap('link', 'Run the game on phones')
await page.waitForURL(/tables$/)
await page.goto(page.url().replace(/tables$/, 'cards'))
await shoot('cards', 'Help with this page')
await page.goBack()
await tap('button', 'Draw the seats')
await page.getByText('Round 1 of').waitFor()
await tap('link', 'Home')
await tap('link', 'My table')
await shoot('table', 'Your partner is')
await browser.close()
process.exit(0)
