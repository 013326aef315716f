import { fork } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

const SETTINGS =
  /^(PORT|HOST|DATA_DIR|DATABASE_URL|AUTH_SECRET|APP_URL|TRUST_PROXY|OPEN_SIGNUP|SETUP_CODE|RESET_CODE|BACKUP_\w+|LOG_LEVEL|RENDER_EXTERNAL_URL|FLY_APP_NAME|SMTP_URL|MAIL_FROM|TWILIO_\w+|NODE_ENV|FORCE_COLOR|NO_COLOR)$/

const WITH_A_CHANNEL = { silent: true, serialization: 'advanced' }

const SERVER_ZONE = 'Pacific/Kiritimati'

export const clockAt = (moment) => `${pathToFileURL('testing/upgrade/clock.js')}?at=${moment}`

export const temporaryFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'head-table-test-'))

/** The real command, on loopback, with none of this shell's own settings. */
export function headTable(args, settings, cwd?) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name))
  const env = { ...Object.fromEntries(inherited), HOST: '127.0.0.1', TZ: SERVER_ZONE, ...settings }
  // A site that is given saved cookies has the whole of its process's clock moved instead.
  const keepsTime = env.TEST_CLOCK_SHIFT && !env.NODE_OPTIONS?.includes(clockAt(''))
  const execArgv = keepsTime ? [`--import=${pathToFileURL('testing/clock.js')}`] : []
  const child = fork('bin/head-table.js', args, { env, cwd, execArgv, ...WITH_A_CHANNEL })
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text))
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }))

  return {
    output,
    finished,
    pid: child.pid,
    running: () =>
      new Promise((resolve, reject) => {
        child.stdout.on(
          'data',
          () => output.stdout.includes('Head Table is running') && resolve(output.stdout),
        )
        finished.then(({ stderr }) => reject(new Error(`The site stopped: ${stderr}`)))
      }),
    /** For a module that was imported into the command ahead of it. */
    async ask(question) {
      child.send(question)
      const [{ answer, error }] = await once(child, 'message')
      if (error) throw error
      return answer
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return finished
    },
  }
}
