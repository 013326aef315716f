import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePort } from '@/scripts/free-port'
import { TEST_SECRET } from '@/testing/direct'
import { headTable, temporaryFolder } from '@/testing/site'

/** As the container has them. */
const MEMORY_SETTINGS = Object.fromEntries(
  [...fs.readFileSync('deploy/Dockerfile', 'utf8').matchAll(/(MALLOC_\w+|NODE_OPTIONS)=(\S+)/g)].map(
    (match) => match.slice(1),
  ),
)

/**
 * The real command. On a real site it waits for the day's backup, which would otherwise be measured too.
 * `restoring` is a database to copy into the embedded one first.
 */
export async function startSite(
  command,
  { databaseUrl = '', restoring = '', dataDir = temporaryFolder(), isEmpty = false, settings = {} } = {},
) {
  const port = await freePort()
  if (restoring) {
    const { stdout: file } = await headTable(['backup'], { DATA_DIR: dataDir, DATABASE_URL: restoring })
      .finished
    await headTable(['restore', file.trim()], { DATA_DIR: dataDir }).finished
  }
  const site = headTable([command], {
    PORT: `${port}`,
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    AUTH_SECRET: TEST_SECRET,
    ...MEMORY_SETTINGS,
    ...settings,
  })
  process.on('exit', () => {
    void site.stop('SIGKILL')
    process.stderr.write(site.output.stderr)
    fs.rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 })
  })
  const printed = await site.running()
  const isBackedUp = () =>
    fs.readdirSync(dataDir, { recursive: true }).some((name) => /daily.*gz$/.test(name))
  while (command === 'start' && !isEmpty && !isBackedUp()) await sleep(500)
  const megabytes = (field) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(fs.readFileSync(`/proc/${site.pid}/status`, 'utf8'))[1]) /
    1024
  return {
    url: `http://127.0.0.1:${port}`,
    setUpPath: printed.match(/\/welcome\/\w+/)?.[0],
    stop: site.stop,
    /** Linux counts a process's own time, and the kernel's for it, in hundredths of a second. */
    processorSeconds() {
      const [user, system] = fs
        .readFileSync(`/proc/${site.pid}/stat`, 'utf8')
        .split(') ')[1]
        .split(' ')
        .slice(11)
      return (Number(user) + Number(system)) / 100
    },
    rssMb: () => megabytes('VmRSS'),
    peakMb: () => megabytes('VmHWM'),
    /** Since it was last taken. */
    takePeakMb() {
      const peak = megabytes('VmHWM')
      fs.writeFileSync(`/proc/${site.pid}/clear_refs`, '5')
      return peak
    },
  }
}

export async function startFloor(databaseUrl) {
  const port = await freePort()
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    PORT: `${port}`,
    DATABASE_URL: databaseUrl,
    AUTH_SECRET: TEST_SECRET,
  }
  const floor = spawn(process.execPath, ['bench/.build/serve.js'], { env })
  process.on('exit', () => floor.kill())
  for (let said = ''; !said.includes('listening');) said += await once(floor.stdout, 'data')
  return { url: `http://127.0.0.1:${port}` }
}
