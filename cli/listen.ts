import { once } from 'node:events'
import http from 'node:http'
import { HOUR_MS } from '@/lib/base/clock'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import type { Settings } from '@/lib/base/settings/settings'

export type Listener = {
  server: http.Server
  /** Until this is called, every request is told that the site is starting. */
  answerWith(handler: http.RequestListener): void
}

/** Longer than any common proxy keeps an idle connection, or it would now and then send on one that has just closed. */
const KEEP_ALIVE_MS = 620_000

/** Node's own five minutes would cut off a large backup on its way up from a home connection. */
const LONGEST_UPLOAD_MS = HOUR_MS

const stillStarting: http.RequestListener = (_request, response) => {
  response.writeHead(503, { 'content-type': 'text/plain; charset=utf-8', 'retry-after': '5', refresh: '5' })
  response.end('Head Table is starting. This page will try again by itself.')
}

function whyNot(error: unknown, { port, host }: Settings): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or set PORT to another number.`
    case 'EACCES':
      return `This user may not listen on port ${port}. Set PORT to a number above 1023.`
    default:
      return `Cannot listen on HOST ${host ?? '(all interfaces)'} (${reasonFor(error)}).`
  }
}

export async function listen(settings: Settings): Promise<Listener> {
  let handler = stillStarting
  const timeouts = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: LONGEST_UPLOAD_MS }
  const server = http.createServer(timeouts, (request, response) => handler(request, response))
  await once(server.listen(settings.port, settings.host), 'listening').catch((error: unknown) => {
    throw new Fatal(whyNot(error, settings))
  })
  return { server, answerWith: (next) => void (handler = next) }
}
