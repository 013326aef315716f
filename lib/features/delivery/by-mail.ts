import { createTransport } from 'mailer'
import { reasonFor } from '@/lib/base/errors/fatal'
import { attempt } from '@/lib/base/rate-limits/attempts'
import { runtime } from '@/lib/base/runtime/runtime'
import { signLink } from '@/lib/core/links/make-link'
import type { Message } from './compose'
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

/** A 5xx about this mail is final. One about our own sign-in is for whoever runs the site to mend. */
function toFailure(error: unknown): Failure {
  const { responseCode = 0, command = '' } = error as { responseCode?: number; command?: string }
  if (command === 'STARTTLS')
    return { reason: 'the mail server offers no TLS, so it was not given the password' }
  return { reason: reasonFor(error), forGood: responseCode >= 500 && ['RCPT TO', 'DATA'].includes(command) }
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
  const { to, subject, text, path, group } = message
  if (!mail || !to.email) return { reason: 'there is no address to mail', forGood: true }
  const mayGo =
    (await attempt('mail to one person', to.email)) &&
    (!notice.groupId || (await attempt('mail from one group', notice.groupId)))
  if (!mayGo) return { reason: 'held back, because a lot of mail has gone out lately' }

  const { footer, headers } = unsubscribing(message)
  return createTransport(withSafeOptions(mail.url))
    .sendMail({
      from: mail.from,
      to: { name: to.name, address: to.email },
      subject: group && !subject.includes(group.name) ? `${group.name}: ${subject}` : subject,
      text: `${text}${path ? `\n\n${siteOrigin()}${path}` : ''}${footer}`,
      headers,
      // The same on every try, so that a mail host can drop one that comes twice.
      messageId: `<${notice.id}@${new URL(siteOrigin()).hostname}>`,
    })
    .then(() => undefined, toFailure)
}
