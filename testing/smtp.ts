import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

/** A real mail server on loopback. While `refusing`, it turns every recipient away for now. */
export async function startSmtp() {
  const smtp = { inbox: [], refusing: false }
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(smtp.refusing ? Object.assign(new Error('Mailbox busy'), { responseCode: 451 }) : undefined),
    async onData(stream, { envelope }, done) {
      const { subject, text } = await simpleParser(stream)
      smtp.inbox.push({ to: envelope.rcptTo.map(({ address }) => address).join(), subject, text })
      done()
    },
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return Object.assign(smtp, {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'bunco@example.com',
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  })
}
