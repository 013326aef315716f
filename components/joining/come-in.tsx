import type { ReactNode } from 'react'
import { PasteLinkForm } from '@/components/accounts/paste-link-form'
import { SignInForm } from '@/components/accounts/sign-in-form'
import { ReadyMessage } from '@/components/messages/ready-message'
import { StandalonePage } from '@/components/site/standalone-page'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { Submit } from '@/components/ui/submit'
import { sendsMail, sendsTexts } from '@/lib/core/outbox/reach'
import { askToComeIn } from '@/lib/features/joining/actions'
import { hasLapsed } from '@/lib/features/joining/claims'
import { ownPhone } from '@/lib/features/joining/this-browser'
import { letMeInText } from '@/lib/features/notices/texts'
import type { Destination } from '@/lib/web/destination'
import { sharedAddress } from '@/lib/web/shared-address'
import { RefreshUntilLetIn, RememberDestination } from './waiting'
import { WrongNameButton } from './welcome'

type Props = { destination: Destination; asked: boolean; name?: string; children: ReactNode }

/** For a link into a group on a phone that is not in. It is the same whatever the group, and whether or not there is one. */
export async function ComeIn({
  destination: { groupId, path },
  asked,
  name,
  children,
}: Props): Promise<ReactNode> {
  const phone = await ownPhone(groupId)
  const turnedDown = phone?.status === 'refused'
  const lapsed = phone !== null && (await hasLapsed(phone))
  const waits = asked && !turnedDown && !lapsed
  return (
    <StandalonePage
      title={waits ? 'Nearly in' : 'Who’s there?'}
      lead={
        waits
          ? 'We’ve asked your organizer to let you in. As soon as she does, this page will open.'
          : 'First, tell us who you are. You don’t need a password, and you’ll go straight on to your page.'
      }
    >
      <RememberDestination path={path} />
      {children}
      {waits ? (
        <>
          <RefreshUntilLetIn />

          {(sendsMail() || sendsTexts()) && (
            <p>Check your texts and e-mail. If we have sent you a link, it lets you in now.</p>
          )}
          <p>
            If you use the site on another phone, you can let yourself in from there. Or remind your
            organizer:
          </p>
          <ReadyMessage message={letMeInText(groupId, (await sharedAddress()).origin)} />
        </>
      ) : (
        <>
          {turnedDown && (
            <Notice tone="warning">You weren’t let in. If that’s a mistake, tell your organizer.</Notice>
          )}
          {lapsed && (
            <Notice tone="warning">You asked a while ago, and nobody has answered. Please ask again.</Notice>
          )}
          <Form action={askToComeIn} values={{ groupId, to: path }} className="flex flex-col gap-3">
            <TextField
              name="name"
              label="Your name"
              autoComplete="name"
              defaultValue={phone?.status === 'claim' ? phone.name : name}
            />
            <Submit>Let me in</Submit>
          </Form>
          {phone?.status === 'claim' && <WrongNameButton groupId={groupId} name={phone.name} />}
          <p className="text-soft">Or tap your own link, or the group’s, in your messages.</p>
        </>
      )}
      <div>
        <PasteLinkForm to={path} />
        <Disclosure summary="I’m an organizer">
          <SignInForm to={path} />
          <Link href="/sign-in" className="flex min-h-11 items-center text-link">
            Forgot your password?
          </Link>
        </Disclosure>
      </div>
    </StandalonePage>
  )
}
