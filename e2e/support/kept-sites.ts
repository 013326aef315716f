import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { dump } from '@/lib/base/backup/dump'
import { restoreBackup } from '@/lib/base/backup/restore'
import { readMigrations } from '@/lib/base/db/migrate'
import { TEST_SECRET, withDatabase } from '@/testing/direct'
import { temporaryFolder } from '@/testing/site'
import { createSite } from './site'

const SETTINGS = {
  AUTH_SECRET: TEST_SECRET,
  NODE_OPTIONS: `--import=${pathToFileURL('testing/swap-data.js')}`,
}

async function startToKeep(command) {
  const site = await createSite({ command, settings: SETTINGS })
  return { site, printed: site.printed, untouched: await site.backUp() }
}

/**
 * Starting a site and loading its pages costs more than most journeys do. So a worker keeps one running for each
 * command, and puts back the data that it started with before each journey.
 */
export function keepSites() {
  const [kept, scratch] = [new Map(), temporaryFolder()]

  /** A running site holds its database, so the seed is sown in another and carried over. */
  function sow(seed, backup) {
    const file = path.join(scratch, 'backup')
    fs.writeFileSync(file, backup)
    return withDatabase({ DATA_DIR: scratch }, async (connection) => {
      await restoreBackup(connection, file, readMigrations(process.cwd()))
      const seeded = await seed(connection)
      await dump(connection, file)
      return { seeded, backup: fs.readFileSync(file) }
    })
  }

  return {
    async lend(command = 'start', seed?) {
      if (!kept.has(command)) kept.set(command, await startToKeep(command))
      const { site, printed, untouched } = kept.get(command)
      const { seeded, backup } = seed ? await sow(seed, untouched) : { backup: untouched }
      if (!site.isRunning()) await site.start()
      // What it logged while starting, or between journeys, still counts.
      const { errors } = site.takeLog()
      await site.restore(backup)
      // A chore that was half way through the last journey's rows may say that they are gone.
      await fetch(`${site.url}/api/health`)
      site.takeLog()
      return Object.assign(site, { seeded, printed, errors, isKept: true })
    },
    async destroy() {
      const sites = [...kept.values()].map(({ site }) => site)
      for (const site of sites) await site.destroy()
      fs.rmSync(scratch, { recursive: true })
      return sites
    },
  }
}
