import { createTransport } from 'mailer'
import { afterAll, expect, test } from 'vitest'
import { startSmtp } from '@/testing/smtp'
import { readSettings } from './settings'

const smtp = await startSmtp()
afterAll(smtp.stop)

async function sendWith(settings) {
  const { url, from } = readSettings({ ...smtp.settings, ...settings }).mail
  return createTransport(url).sendMail({ from, to: 'ann@example.com', text: 'Hello' })
}

test.for([
  ...['a/b', '12/b', 'a#b', '12#b', 'a%b', '100%', 'a?b', 'a@b:c', 'a b\\é', 'a/%41'].map((same) => [
    same,
    same,
  ]),
  ['a%2Fb%23c', 'a/b#c'],
  ['a%2541', 'a%41'],
])('the password written %s reaches the mail server as %s', async ([written, password]) => {
  const address = smtp.settings.SMTP_URL.replace('//', `//me@example.com:${written}@`)
  for (const SMTP_URL of [address, `${address}?name=site&tag=a@b`]) {
    await sendWith({ SMTP_URL })
    expect(smtp.signIns.splice(0)).toEqual([{ password, secure: false }])
  }
})

test.for([
  '"bunco@example.com"',
  "'Bunco <bunco@example.com>'",
  '"Bunco <bunco@example.com>"',
  '"Bunco, Thursdays" <bunco@example.com>',
])('mail goes out from %s', async (MAIL_FROM) => {
  expect((await sendWith({ MAIL_FROM })).envelope.from).toBe('bunco@example.com')
})
