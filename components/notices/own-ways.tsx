import Link from 'next/link'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { ActionButton, Submit } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import { runtime } from '@/lib/base/runtime/runtime'
import { formatMoment } from '@/lib/base/text/dates'
import { formatPhone } from '@/lib/base/text/phone-numbers'
import { counted } from '@/lib/base/text/words'
import { emailOf, type Reachable, sendsMail } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import { chooseMail, chooseTexts, turnOffPush } from '@/lib/features/delivery/actions'
import { pushKeys } from '@/lib/features/delivery/push-services'
import { PushButton } from './push-button'

type Props = { group: GroupRecord; player: Reachable }

async function Notifications({ group, player: { subscriptions } }: Props): Promise<ReactNode> {
  return (
    <Card title="Notifications">
      {subscriptions.length > 0 && (
        <Notice tone="good">They are on, for {counted(subscriptions.length, 'device')}.</Notice>
      )}
      <PushButton groupId={group.id} publicKey={(await pushKeys()).publicKey} />
      {subscriptions.length > 0 && (
        <ActionButton action={turnOffPush} values={{ groupId: group.id }} look="quiet">
          Turn them off everywhere
        </ActionButton>
      )}
    </Card>
  )
}

function Texts({ group, player: { phone, textNumber, textsAgreedAt, textsStoppedAt } }: Props): ReactNode {
  const { twilio } = runtime().settings
  if (!twilio) return null
  if (!textNumber || !textsAgreedAt)
    return (
      <Card title="Texts">
        <Form
          action={chooseTexts}
          values={{ groupId: group.id, wanted: 'yes' }}
          className="flex flex-col gap-3"
        >
          <TextField
            name="phone"
            label="Your mobile number"
            type="tel"
            autoComplete="tel"
            defaultValue={phone ?? ''}
          />
          <p className="text-soft">
            You agree to a few automatic texts a month from {group.name}, about its nights. Message and data
            rates may apply. Reply STOP to end them, or HELP for help. See the{' '}
            <Link href="/texts" className="text-link">
              terms for texts
            </Link>{' '}
            and{' '}
            <Link href="/privacy" className="text-link">
              your privacy
            </Link>
            .
          </p>
          <Submit look="secondary">Yes, text me</Submit>
        </Form>
      </Card>
    )
  return (
    <Card title="Texts">
      {textsStoppedAt ? (
        <Notice>You replied STOP. To have texts again, send START to {formatPhone(twilio.from)}.</Notice>
      ) : (
        <Notice tone="good">
          They go to {formatPhone(textNumber)}, as you agreed on {formatMoment(textsAgreedAt, group.timeZone)}
          .
        </Notice>
      )}
      <ActionButton action={chooseTexts} values={{ groupId: group.id }} look="quiet">
        {textsStoppedAt ? 'Use another number' : 'Stop texting me'}
      </ActionButton>
    </Card>
  )
}

/** In the order that they are tried. */
export function OwnWays({ group, player }: Props): ReactNode {
  const [email, { wantsMail }] = [emailOf(player), player]
  return (
    <>
      <Notifications group={group} player={player} />
      <Texts group={group} player={player} />
      {sendsMail() && (
        <Card title="Mail">
          <Form action={chooseMail} values={{ groupId: group.id, wanted: `${!wantsMail}` }}>
            <SubmitTick
              checked={wantsMail}
              label="Mail me reminders and requests"
              hint={email ?? 'We have no e-mail address for you yet.'}
            />
          </Form>
        </Card>
      )}
    </>
  )
}
