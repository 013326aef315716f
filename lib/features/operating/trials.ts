import { randomBytes } from 'node:crypto'
import { inHours } from '@/lib/base/clock'
import { installation, updateInstallation } from '@/lib/base/db/installation'
import { Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { toE164 } from '@/lib/base/text/phone-numbers'
import type { Operator } from '@/lib/core/access/access'
import { sendMail } from '@/lib/features/delivery/by-mail'
import { type Browser, pushTo } from '@/lib/features/delivery/by-push'
import { BLOCKS, postText } from '@/lib/features/delivery/by-text'
import { type Envelope, type Failure, unanswered } from '@/lib/features/delivery/sending'
import { TEST_TEXT } from '@/lib/features/delivery/text-reports'
import type { Message } from '@/lib/features/notices/kind'

// These go at once and not through the outbox, so that the operator is told what the service said.

function trial({ name, email }: Operator): [Message, Envelope] {
  return [
    {
      to: { name, email },
      subject: 'A test from Head Table',
      text: 'This is a test from Head Table. It works!',
    },
    { id: randomBytes(12).toString('hex'), groupId: null, expiresAt: inHours(1) },
  ]
}

async function requireSent(sending: Promise<Failure | undefined>): Promise<void> {
  const failure = await sending.catch(unanswered)
  if (failure)
    throw new Refusal(
      'unreachable',
      `${failure.isUnknown ? 'We don’t know whether it went' : 'It didn’t go'}: ${failure.reason}`,
    )
}

export function tryMail(operator: Operator): Promise<void> {
  return requireSent(sendMail(...trial(operator)))
}

export function tryPush(operator: Operator, browser: Browser): Promise<void> {
  return requireSent(pushTo(browser, ...trial(operator)))
}

export async function tryText(operator: Operator, phone: string): Promise<void> {
  const number = toE164(phone, runtime().settings.twilio?.from)
  if (!number) throw new Refusal('bad-entry', 'Type your mobile number, with its area code.', 'phone')
  await updateInstallation({ testTextReport: 'sent' })
  await requireSent(postText(number, trial(operator)[0].text, TEST_TEXT)).catch(async (error: unknown) => {
    await updateInstallation({ testTextReport: null })
    throw error
  })
}

/** What became of the last test text, if there was one. */
export async function findTestTextReport(
  _operator: Operator,
): Promise<{ isDelivered: boolean; isAwaited: boolean; words: string } | null> {
  const { testTextReport: report } = await installation()
  if (!report) return null
  const words = {
    delivered: 'The last test text was delivered.',
    sent: runtime().settings.appUrl
      ? 'The phone company hasn’t said yet whether the test text was delivered.'
      : 'The site can’t hear whether texts are delivered until it has the setting APP_URL.',
  }[report]
  return {
    isDelivered: report === 'delivered',
    isAwaited: report === 'sent',
    words:
      words ??
      `The last test text was not delivered. ${BLOCKS[report] ?? `Twilio’s error is ${report}. Check that the number is a mobile phone’s, and try again.`}`,
  }
}
