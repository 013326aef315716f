import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/**
 * @param {string[]} programs
 * @returns {string | undefined}
 */
function onPath(...programs) {
  const folders = (process.env.PATH ?? '').split(path.delimiter)
  return programs
    .flatMap((program) => folders.map((folder) => path.join(folder, program)))
    .find(fs.existsSync)
}

/** @returns {string | undefined} Undefined leaves the choice to Playwright. */
export function findBrowser() {
  return process.env.CHROME_PATH || onPath(...BROWSERS)
}

/** @returns {void} */
export function installBrowser() {
  if (findBrowser()) return
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.log('No Chromium or Chrome found. Installing Debian’s chromium…')
    execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit' })
    execFileSync('apt-get', ['install', '-y', '-qq', 'chromium'], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
    })
  } else {
    console.log('No Chromium or Chrome found. Installing Playwright’s own…')
    execFileSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    })
  }
}
