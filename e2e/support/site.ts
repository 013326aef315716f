import fs from 'node:fs'
import { freePort } from '@/scripts/free-port'
import { createServerDatabase } from '@/testing/server-database'
import { headTable, temporaryFolder } from '@/testing/site'
import { startSmtp } from '@/testing/smtp'

/** A site of its own for one test: the production build, started by the real command. */
export async function createSite({
  command = 'start',
  onServer = false,
  withMail = false,
  settings = {},
} = {}) {
  const [port, dataDir] = [await freePort(), temporaryFolder()]
  const database = onServer ? await createServerDatabase() : undefined
  const smtp = withMail ? await startSmtp() : undefined
  const environment = {
    ...(smtp && { ...smtp.settings, APP_URL: `http://bunco.test:${port}` }),
    PORT: `${port}`,
    DATA_DIR: dataDir,
    DATABASE_URL: database?.url ?? '',
    ...settings,
  }
  let process

  const site = {
    port,
    environment,
    smtp,
    /** For browsers. */
    origin: `http://bunco.test:${port}`,
    printed: '',
    errors: '',
    async start() {
      process = headTable([command], environment)
      site.printed = await process.running()
    },
    async stop(signal?) {
      const result = await process?.stop(signal)
      site.errors += result?.stderr ?? ''
      process = undefined
      return result
    },
    setUpLink: () => site.origin + site.printed.match(/\/welcome\/\w+/)[0],
    async destroy() {
      await site.stop()
      await database?.drop()
      await smtp?.stop()
      fs.rmSync(dataDir, { recursive: true, force: true })
    },
  }
  await site.start()
  return site
}
