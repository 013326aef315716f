import type { ReactNode } from 'react'
import { PushButton } from '@/components/notices/push-button'
import { Troubles } from '@/components/recovery/troubles'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { ActionButton, Submit } from '@/components/ui/submit'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Operator } from '@/lib/core/access/access'
import { pushKeys } from '@/lib/features/delivery/push-services'
import { sendTestMail, sendTestPush, sendTestText } from '@/lib/features/operating/actions'
import { findTestTextReport } from '@/lib/features/operating/trials'
import { findTroubles, threatensData } from '@/lib/features/recovery/troubles'

export async function SendingTests({ operator }: { operator: Operator }): Promise<ReactNode> {
  const { mail, twilio } = runtime().settings
  const report = await findTestTextReport(operator)
  return (
    <Card title="Notifications, mail and texts">
      <Troubles troubles={(await findTroubles()).filter((trouble) => !threatensData(trouble))} />
      <p>Notifications need no setting up.</p>
      <PushButton publicKey={(await pushKeys()).publicKey} trial={sendTestPush} />
      {mail ? (
        <>
          <p className="wrap-anywhere">
            Mail comes from {mail.from}. The test goes to {operator.email}.
          </p>
          <ActionButton action={sendTestMail}>Send a test mail</ActionButton>
        </>
      ) : (
        <p>Mail is off. To turn it on, give your host the settings SMTP_URL and MAIL_FROM.</p>
      )}
      {twilio ? (
        <Form action={sendTestText}>
          <TextField
            name="phone"
            label="Your mobile number"
            hint={`Texts come from ${twilio.from}.`}
            type="tel"
            autoComplete="tel"
          />
          <Submit look="secondary">Send a test text</Submit>
          {report && (
            <Notice tone={report.isDelivered ? 'good' : report.isAwaited ? undefined : 'problem'}>
              {report.words}
            </Notice>
          )}
          {report?.isAwaited && (
            <ButtonLink look="quiet" href="/site">
              Look again
            </ButtonLink>
          )}
        </Form>
      ) : (
        <p>Texts are off. They need a Twilio account, which the manual explains.</p>
      )}
    </Card>
  )
}
