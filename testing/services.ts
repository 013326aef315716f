// Stand-ins on loopback for a push service (RFC 8030, 8291 and 8292) and for Twilio's Messages API. Each refuses what the
// real one's specification says that it would.
import { createECDH, createHmac, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import { buffer } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import ece from 'http_ece'

const TWILIO = {
  TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
  TWILIO_AUTH_TOKEN: 'a token for tests',
  TWILIO_FROM: '+13125550100',
}
const GSM = /^[@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&'()*+,\-./0-9:;<=>?¡A-ZÄÖÑÜ§¿a-zäöñüà]{1,1600}$/

/** Answers with the key that signed it, if the token is sound. */
function vapidKeyIn(authorization = '', audience) {
  const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? []
  if (!key) return undefined
  const point = Buffer.from(key, 'base64url')
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'))
  const publicKey = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' })
  const { aud, sub } = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'))
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  )
  return isSigned && aud === audience && /^(https|mailto):(?!\/\/localhost)/.test(sub) ? key : undefined
}

export async function startServices() {
  const browsers = new Map()
  const services = {
    pushes: [],
    texts: [],
    /** Numbers that have replied STOP, and names whose browsers have unsubscribed. */
    gone: new Set(),
    /** Names whose subscriptions are gone, though Apple goes on answering with success. */
    silent: new Set(),
    /** By number, the error with which a phone company will refuse a text that Twilio has taken. */
    blocked: new Map(),
    /** Twilio's reports on those, for a test to hand to the site. */
    reports: [],
    vapidTokens: new Set(),
    /** What the phone's service worker does with a push. */
    onPush: async () => {},
    /** By `push` or `text`: `busy` answers 429, `hangs` takes the message and never answers, and `drops` takes it and hangs up. */
    trouble: {},
  }

  async function takePush({ url, headers }, body) {
    const browser = browsers.get(`https:/${url}`)
    if (!browser || services.gone.has(browser.name)) return [410]
    const key = vapidKeyIn(headers.authorization, 'https://web.push.apple.com')
    if (!key || (browser.key ??= key) !== key) return [403, { reason: 'VapidPkHashMismatch' }]
    services.vapidTokens.add(headers.authorization)
    if (!/^[1-9]\d*$/.test(headers.ttl) || Number(headers.ttl) > 2_419_200) return [400, { reason: 'BadTtl' }]
    if (headers.topic) return [400, { reason: 'BadWebPushTopic' }]
    if (headers['content-encoding'] !== 'aes128gcm' || body.length > 4096) return [400]
    // A sleeping phone holds back whatever is not urgent.
    if (services.silent.has(browser.name) || headers.urgency !== 'high') return [201]
    const { notification, mutable } = JSON.parse(
      ece.decrypt(body, { version: 'aes128gcm', privateKey: browser.ecdh, authSecret: browser.auth }),
    )
    services.pushes.push({ to: browser.name, ...notification })
    if (mutable && notification.mutable) await services.onPush(notification)
    return [201]
  }

  function takeText({ url, headers }, body) {
    const { To, From, Body, StatusCallback } = Object.fromEntries(new URLSearchParams(`${body}`))
    const isOurs =
      url === `/api.twilio.com/2010-04-01/Accounts/${TWILIO.TWILIO_ACCOUNT_SID}/Messages.json` &&
      headers.authorization === `Basic ${btoa(`${TWILIO.TWILIO_ACCOUNT_SID}:${TWILIO.TWILIO_AUTH_TOKEN}`)}`
    if (!isOurs) return [401, { code: 20003, message: 'Authenticate' }]
    if (!/^\+1\d{10}$/.test(To) || From !== TWILIO.TWILIO_FROM)
      return [400, { code: 21211, message: 'Invalid number' }]
    if (!GSM.test(Body))
      return [400, { code: 21617, message: 'Over 1,600 characters, or outside the GSM alphabet' }]
    if (services.gone.has(To))
      return [400, { code: 21610, message: 'Attempt to send to unsubscribed recipient' }]
    const ErrorCode = services.blocked.get(To)
    if (ErrorCode)
      services.reports.push({
        reportTo: StatusCallback,
        fields: { To, MessageStatus: 'undelivered', ErrorCode },
      })
    else services.texts.push({ to: To, body: Body, reportTo: StatusCallback })
    return [201, { sid: `SM${randomBytes(16).toString('hex')}`, status: 'queued' }]
  }

  const server = http.createServer(async (request, response) => {
    const service = request.url.startsWith('/api.twilio.com/') ? 'text' : 'push'
    const body = await buffer(request)
    if (services.trouble[service] === 'busy') return response.writeHead(429, { 'retry-after': '30' }).end()
    const [status, answer] = await { text: takeText, push: takePush }[service](request, body)
    if (services.trouble[service] === 'drops') request.socket.destroy()
    else if (services.trouble[service] !== 'hangs')
      response.writeHead(status).end(answer && JSON.stringify(answer))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()

  return Object.assign(services, {
    port,
    settings: TWILIO,
    preload: `${pathToFileURL('testing/reroute.js')}?port=${port}`,
    /** What a browser's `pushManager.subscribe` gives. */
    newBrowser(name) {
      const [ecdh, auth, endpoint] = [
        createECDH('prime256v1'),
        randomBytes(16),
        `https://web.push.apple.com/${randomUUID()}`,
      ]
      browsers.set(endpoint, { name, ecdh, auth })
      return { endpoint, p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') }
    },
    stop() {
      server.closeAllConnections()
      return new Promise((resolve) => server.close(resolve))
    },
  })
}

/** As Twilio calls a webhook: it signs the public address, followed by each field's name and value in order of name. */
export function callAsTwilio(site, address, fields, authToken = TWILIO.TWILIO_AUTH_TOKEN) {
  const signed =
    address +
    Object.keys(fields)
      .sort()
      .map((name) => name + fields[name])
      .join('')
  return fetch(address.replace(site.origin, site.url), {
    method: 'POST',
    headers: { 'x-twilio-signature': createHmac('sha1', authToken).update(signed).digest('base64') },
    body: new URLSearchParams(fields),
  })
}
