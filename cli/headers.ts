import { randomUUID } from 'node:crypto'
import type http from 'node:http'
import { CLIENT_HEADER, PATH_HEADER } from '@/lib/base/runtime/runtime'
import type { Settings } from '@/lib/base/settings/settings'

type Trust = Pick<Settings, 'trustProxy' | 'platform'>

const SEEN_HEADER = 'x-head-table-seen'
const SEEN = randomUUID()

/** One household has a whole range of IPv6 addresses, so the first half stands for it. */
function household(address: string): string {
  if (address.includes('.')) return address.replace(/^::ffff:/, '')
  // "::" stands for as many groups of zeros as make eight in all.
  const [before = [], after = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array.from({ length: 8 - before.length - after.length }, () => '0')
  return [...before, ...zeros, ...after].slice(0, 4).join(':')
}

/**
 * Next and next-auth always believe `X-Forwarded-*`, and without a proxy anyone can send them. After an action's
 * redirect Next asks this server for the new page itself, passing the headers on, and those must stay as they are.
 */
function vetCaller({ headers, socket }: http.IncomingMessage, { trustProxy, platform }: Trust): void {
  if (headers[SEEN_HEADER] === SEEN) return
  // A host's proxy sets the protocol, and passes on whatever else the visitor made up.
  const isBelieved = (name: string): boolean =>
    trustProxy || (platform !== undefined && name === 'x-forwarded-proto')
  for (const name of Object.keys(headers))
    if (name.startsWith('x-forwarded-') && !isBelieved(name)) Reflect.deleteProperty(headers, name)
  // Only the last entry is the proxy's own.
  const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim()
  const byHost = platform && headers[platform.visitorHeader]?.toString()
  headers[CLIENT_HEADER] = household(byHost || forwarded || (socket.remoteAddress ?? ''))
  headers[SEEN_HEADER] = SEEN
}

function contentSecurityPolicy(dev: boolean): string {
  const nonce = `'nonce-${randomUUID()}'`
  return [
    `default-src 'self'`,
    `script-src 'self' ${nonce}${dev ? ` 'unsafe-eval'` : ''}`,
    `style-src 'self' 'unsafe-inline'`,
    `img-src 'self' data: blob:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    `frame-ancestors 'none'`,
  ].join('; ')
}

export function setSecurityHeaders(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  { dev, ...trust }: Trust & { dev: boolean },
): void {
  vetCaller(request, trust)
  // Postgres fails on a NUL, where any other wrong character simply finds nothing.
  request.url = request.url?.replaceAll('%00', '%EF%BF%BD')
  request.headers[PATH_HEADER] = request.url
  const policy = contentSecurityPolicy(dev)
  // Next takes the nonce for its own scripts from the request.
  request.headers['content-security-policy'] = policy
  response.setHeader('content-security-policy', policy)
  // Keeps personal links out of referrers. `no-referrer` would break forms sent before hydration.
  response.setHeader('referrer-policy', 'strict-origin')
  response.setHeader('x-content-type-options', 'nosniff')
  response.setHeader('x-frame-options', 'DENY')
}
