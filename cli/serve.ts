import fs from 'node:fs'
import type http from 'node:http'
import path from 'node:path'
import v8 from 'node:v8'
import { GAP } from '@/lib/base/db/hub'
import { Fatal } from '@/lib/base/errors/fatal'
import { runtime, setRuntime } from '@/lib/base/runtime/runtime'
import { addressToShare, localOrigin } from '@/lib/base/settings/addresses'
import type { Settings } from '@/lib/base/settings/settings'
import { pushKeys } from '@/lib/features/delivery/push-services'
import { startChores } from './chores'
import { setSecurityHeaders } from './headers'
import { listen } from './listen'
import { createLog, logging, logTheConsole } from './log'
import { openSite } from './open-site'

/** An installed package comes built, and has no `buildSite`. */
export type Project = { root: string; buildSite?(): void }

const GRACE_MS = 3000

function stopOnSignal(server: http.Server, closeDatabase: () => Promise<void>): void {
  let stopping = false
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      // npm passes on a Ctrl+C that this process has also had from the terminal.
      if (stopping) return
      stopping = true
      setTimeout(() => server.closeAllConnections(), GRACE_MS)
      // An open stream would keep the server from closing.
      runtime().hub.emit(GAP)
      setInterval(() => server.closeIdleConnections(), 50)
      server.close(() => void closeDatabase().then(() => process.exit(0)))
    })
  }
}

/** The built style sheet, for `app/styles.tsx` to put inside each page. */
function builtStyles(root: string): string {
  const folder = path.join(root, '.next/static/chunks')
  const sheet = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.css'))
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('')
  // So that the fonts' addresses work from any page.
  return sheet.replaceAll('url(../media/', 'url(/_next/static/media/')
}

function describeAddresses(settings: Settings): string {
  const { origin, reach } = addressToShare(settings)
  const others = {
    anywhere: 'From anywhere:      ',
    'this-wifi': 'Phones on this wifi:',
    'this-computer': null,
  }[reach]
  return [
    `  On this computer:    ${localOrigin(settings)}`,
    ...(others ? [`  ${others} ${origin}`] : []),
  ].join('\n')
}

/**
 * The port and the database are claimed before the slow build, so that a mistake is reported at once.
 * `prepare` runs before the first request is let in, and answers with what to print under the addresses.
 */
export async function serve(
  project: Project,
  settings: Settings,
  dev: boolean,
  prepare: () => Promise<string>,
): Promise<void> {
  if (dev && !project.buildSite) throw new Fatal('--dev works only in a checkout of the source.')
  // With nobody left to read them, a failed write would be reported by another write, for ever.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  for (const warning of settings.warnings) console.error(`Warning: ${warning}`)
  const { server, answerWith } = await listen(settings)
  // On a machine with memory to spare, V8 lets garbage pile up to several times what is in use.
  // The embedded database lowers this again as it opens.
  v8.setFlagsFromString('--heap-growing-percent=50')
  const database = await openSite(project.root, settings)
  let stopChores = async (): Promise<unknown> => undefined
  stopOnSignal(server, () => stopChores().then(database.close))
  await pushKeys()
  const notes = await prepare()
  if (!dev) {
    project.buildSite?.()
    setRuntime({ ...runtime(), styles: builtStyles(project.root) })
  }

  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    // Where Next fetches the page that an action redirects to. Behind HTTPS it would try TLS on this plain port.
    __NEXT_PRIVATE_ORIGIN: localOrigin(settings),
  })
  const { default: next } = await import('next')
  // Without the host and port, Next takes itself to be at localhost:3000.
  const hostname = new URL(localOrigin(settings)).hostname.replace(/^\[|\]$/g, '')
  const app = next({ dir: project.root, dev, hostname, port: settings.port, httpServer: server })
  await app.prepare()
  const handle = app.getRequestHandler()
  const log = createLog(settings)
  if (!dev) logTheConsole(log)
  answerWith(
    logging(log, (request, response) => {
      setSecurityHeaders(request, response, {
        trustProxy: settings.trustProxy,
        platform: settings.platform,
        dev,
      })
      void handle(request, response)
    }),
  )

  stopChores = startChores(database.connection)
  console.log(`\nHead Table is running.\n\n${describeAddresses(settings)}\n\n${notes}\n`)
}
