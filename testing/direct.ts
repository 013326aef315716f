import { encode } from 'next-auth/jwt'
import { readMigrations } from '@/lib/base/db/migrate'
import { connect, openDatabase } from '@/lib/base/db/open'
import { setRuntime } from '@/lib/base/runtime/runtime'
import { readSettings } from '@/lib/base/settings/settings'
import { NO_GRANTS } from '@/lib/core/access/grants'

// For tests and the benchmark that go to a site's database or its routes without a browser.

export const TEST_SECRET = 'a secret for tests, and for nothing else'

/** Opens the database that these settings name, for the site's own queries and mutations. */
export async function withDatabase(environment, work, migrations = readMigrations(process.cwd())) {
  const settings = readSettings(environment)
  const { prisma, connection, close } = await openDatabase(await connect(settings, process.cwd()), migrations)
  setRuntime({ prisma, connection, settings, secret: TEST_SECRET })
  try {
    return await work(connection)
  } finally {
    await close()
  }
}

export async function cookieFor(grants) {
  return `head-table=${await encode({ token: { grants: { ...NO_GRANTS, ...grants } }, secret: TEST_SECRET, salt: 'head-table' })}`
}

export function postJson(url, cookie, body) {
  return fetch(url, {
    method: 'POST',
    headers: { cookie, origin: new URL(url).origin },
    body: JSON.stringify(body),
  })
}

/** Calls `onMessage` with each server-sent event, until there are no more. */
export async function readEvents(response, onMessage) {
  let unfinished = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const events = (unfinished + text).split('\n\n')
    unfinished = events.pop()
    for (const event of events) onMessage(JSON.parse(event.slice('data: '.length)))
  }
}

/** Answers once the stream is open. `ended` settles when it is over. */
export async function openStream(url, cookie, onMessage = () => {}, signal?) {
  const response = await fetch(url, { headers: { cookie }, signal })
  if (!response.ok) throw new Error(`${url} answered ${response.status}`)
  return {
    ended: readEvents(response, onMessage).then(
      () => 'cleanly',
      () => 'abruptly',
    ),
  }
}
