import fs from 'node:fs'
import { expect } from '@playwright/test'
import { freePort } from '@/scripts/free-port'
import { TEST_SECRET, withDatabase } from '@/testing/direct'
import { createServerDatabase } from '@/testing/server-database'
import { startServices } from '@/testing/services'
import { headTable, temporaryFolder } from '@/testing/site'
import { startSmtp } from '@/testing/smtp'

/** The production build, started by the real command. */
export async function createSite({
  command = 'start',
  onServer = false,
  withMail = false,
  withServices = false,
  at,
  settings = {},
  seed,
} = {}) {
  const dataDir = temporaryFolder()
  const port = await freePort()
  const database = onServer ? await createServerDatabase() : undefined
  const smtp = withMail ? await startSmtp() : undefined
  const services = withServices ? await startServices() : undefined
  // As the phone's service worker would. The site may have been stopped meanwhile.
  if (services)
    services.onPush = ({ tag }) => {
      const origin = `http://127.0.0.1:${port}`
      return fetch(`${origin}/api/push/arrived`, {
        method: 'POST',
        headers: { origin },
        body: JSON.stringify({ tag }),
      }).catch(() => {})
    }
  const environment = {
    ...services?.settings,
    ...smtp?.settings,
    ...((smtp || services) && { APP_URL: `http://bunco.test:${port}` }),
    PORT: `${port}`,
    DATA_DIR: dataDir,
    ...(seed && { AUTH_SECRET: TEST_SECRET }),
    DATABASE_URL: database?.url ?? '',
    ...settings,
  }
  const seeded = seed && (await withDatabase(environment, seed))
  let process

  const site = {
    port,
    environment,
    smtp,
    services,
    seeded,
    /** For requests from the test itself. */
    url: `http://127.0.0.1:${port}`,
    /** For browsers. */
    origin: `http://bunco.test:${port}`,
    printed: '',
    errors: '',
    /** `root` is another checkout to start from. */
    async start(root?) {
      const own = {
        ...(services && { NODE_OPTIONS: `--import=${services.preload}` }),
        ...(at && { TEST_CLOCK_SHIFT: `${at - Date.now()}` }),
      }
      process = headTable([command], { ...own, ...environment }, root)
      site.printed = await process.running()
    },
    /** Stops the site, and starts it again at this moment. */
    async restartAt(moment) {
      await site.stop()
      at = moment
      await site.start()
    },
    async stop(signal?) {
      const result = await process?.stop(signal)
      site.errors += result?.stderr ?? ''
      site.printed = result?.stdout ?? site.printed
      process = undefined
      return result
    },
    isRunning: () => process !== undefined,
    /** These two need `testing/swap-data.js` imported into the site. */
    backUp: () => process.ask({}),
    restore: (backup) => process.ask({ restore: backup }),
    /** What it has printed since it started, and its errors since this was last called. */
    takeLog() {
      const output = process?.output ?? { stdout: site.printed, stderr: '' }
      const log = { printed: output.stdout, errors: site.errors + output.stderr }
      site.errors = output.stderr = ''
      return log
    },
    setUpLink: () => site.origin + site.printed.match(/\/welcome\/\w+/)[0],
    async linkMailedTo(to, subject, path) {
      const find = () =>
        smtp.inbox.find((mail) => mail.to === `${to}@example.com` && mail.subject.includes(subject))
      await expect.poll(find).toBeDefined()
      return find().text.match(new RegExp(`http\\S+/${path}/\\S+`))[0]
    },
    async destroy() {
      await site.stop()
      await database?.drop()
      await smtp?.stop()
      await services?.stop()
      fs.rmSync(dataDir, { recursive: true, force: true })
    },
  }
  await site.start()
  return site
}
