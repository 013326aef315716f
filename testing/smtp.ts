import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode })

/**
 * A real mail server on loopback. While `refusing` it turns everyone away for now, and `unknown` addresses for good.
 * While it `drops`, it takes a mail and hangs up. While `overLimit`, it answers as Gmail does after a day's mail.
 */
export async function startSmtp({ offersTls = false } = {}) {
  const smtp = {
    inbox: [],
    refusing: false,
    hangs: false,
    drops: false,
    overLimit: false,
    unknown: new Set(),
    waiting: 0,
    signIns: [],
  }
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    onAuth({ username, password }, { secure }, done) {
      smtp.signIns.push({ password, secure })
      done(null, { user: username })
    },
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      if (smtp.hangs) smtp.waiting += 1
      else if (smtp.unknown.has(address)) done(refusal(550, 'No such user'))
      else done(smtp.refusing ? refusal(451, 'Mailbox busy') : undefined)
    },
    async onData(stream, { envelope, id }, done) {
      const { subject, text, headerLines } = await simpleParser(stream)
      if (smtp.overLimit) return done(refusal(550, '5.4.5 Daily user sending limit exceeded'))
      const headers = headerLines.map(({ line }) => line)
      smtp.inbox.push({ to: envelope.rcptTo.map(({ address }) => address).join(), subject, text, headers })
      if (smtp.drops) [...server.connections].find((connection) => connection.id === id).close()
      else done()
    },
  })
  // A site that is killed in the middle of a mail resets its connection.
  server.on('error', () => {})
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return Object.assign(smtp, {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'bunco@example.com',
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  })
}
