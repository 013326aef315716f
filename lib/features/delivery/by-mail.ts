import { createTransport } from 'mailer'
import { HOUR_MS } from '@/lib/base/clock'
import { updateInstallation } from '@/lib/base/db/installation'
import { reasonFor } from '@/lib/base/errors/fatal'
import { attempt } from '@/lib/base/rate-limits/attempts'
import { runtime } from '@/lib/base/runtime/runtime'
import { signLink } from '@/lib/core/links/make-link'
import type { Message } from '@/lib/features/notices/kind'
import { type Failure, SEND_TIMEOUT_MS, type Sender, siteOrigin } from './sending'

/** RFC 8058: a mail host's own button posts to the header's address, while the link in the text asks first. */
function unsubscribing({ player, group }: Message): {
  footer: string
  headers?: Record<string, { prepared: boolean; value: string }>
} {
  if (!player || !group) return { footer: '' }
  const path = `/stop-mail/${signLink('stop-mail', player.signer, player.id)}`
  return {
    footer: `\n\n--\nTo get no more mail from ${group.name}: ${siteOrigin()}${path}`,
    headers: {
      'List-Unsubscribe': { prepared: true, value: `<${siteOrigin()}${path}/now>` },
      'List-Unsubscribe-Post': { prepared: true, value: 'List-Unsubscribe=One-Click' },
    },
  }
}

const DAILY_LIMIT = /\b5\.4\.5\b/

/** A 5xx about this mail is final. Trouble with the server, our sign-in or our limit is for whoever runs the site. */
function toFailure(error: unknown, isHandedOver: boolean): Failure {
  const {
    code,
    responseCode = 0,
    command = '',
    response = '',
  } = error as { code?: string; responseCode?: number; command?: string; response?: string }
  const reason = reasonFor(error)
  if (command === 'STARTTLS')
    return { reason: 'the mail server offers no TLS, so it was not given the password', isSiteWide: true }
  if (isHandedOver && responseCode === 0) return { reason, isUnknown: true }
  // The address was turned down before the server was asked.
  if (code === 'EENVELOPE' && responseCode === 0) return { reason, forGood: true }
  if (DAILY_LIMIT.test(response)) return { reason, isSiteWide: true, waitMs: HOUR_MS }
  const isAboutThisMail = ['RCPT TO', 'DATA'].includes(command) && responseCode !== 421
  return isAboutThisMail ? { reason, forGood: responseCode >= 500 } : { reason, isSiteWide: true }
}

/** A password waits for TLS, unless the address itself says `requireTLS=false`. */
function withSafeOptions(url: string): string {
  const server = new URL(url)
  if (server.password && !server.searchParams.has('requireTLS')) server.searchParams.set('requireTLS', 'true')
  for (const timeout of ['connectionTimeout', 'greetingTimeout', 'socketTimeout'])
    server.searchParams.set(timeout, `${SEND_TIMEOUT_MS}`)
  return server.href
}

export const sendMail: Sender = async (message, notice) => {
  const { mail } = runtime().settings
  const { to, subject, text, path, group, calledBy } = message
  if (!mail || !to.email) return { reason: 'there is no address to mail', forGood: true }
  const mayGo =
    (await attempt('mail to one person', to.email)) &&
    (!notice.groupId || (await attempt('mail from one group', notice.groupId)))
  if (!mayGo) return { reason: 'held back, because a lot of mail has gone out lately', isSiteWide: true }

  const { footer, headers } = unsubscribing(message)
  const transport = createTransport(withSafeOptions(mail.url))
  const forWhom = calledBy ? `For ${calledBy}: ` : ''
  // The mail is read to its end only as the server takes it.
  let isHandedOver = false
  transport.use('stream', ({ message: mime }, done) => {
    mime.processFunc((stream) => stream.once('end', () => (isHandedOver = true)))
    done()
  })
  const failure = await transport
    .sendMail({
      from: mail.from,
      to: { name: to.name, address: to.email },
      subject: forWhom + (group && !subject.includes(group.name) ? `${group.name}: ${subject}` : subject),
      text: `${forWhom}${text}${path ? `\n\n${siteOrigin()}${path}` : ''}${footer}`,
      headers,
      // The same on every try, so that a mail host can drop one that comes twice.
      messageId: `<${notice.id}@${new URL(siteOrigin()).hostname}>`,
    })
    .then(
      () => undefined,
      (error: unknown) => toFailure(error, isHandedOver),
    )
  if (!failure || failure.isSiteWide) await updateInstallation({ mailFailure: failure?.reason ?? null })
  return failure
}
