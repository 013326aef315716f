import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { MailMeForm } from '@/components/accounts/mail-me-form'
import { PasteLinkForm } from '@/components/accounts/paste-link-form'
import { ResetCodeForm } from '@/components/accounts/reset-code-form'
import { SetUpCodeForm } from '@/components/accounts/set-up-code-form'
import { SignInForm } from '@/components/accounts/sign-in-form'
import { ComeIn } from '@/components/joining/come-in'
import { ForgetOffline } from '@/components/live/keep-offline'
import { ForgetPush } from '@/components/notices/subscription'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { runtime } from '@/lib/base/runtime/runtime'
import { siteHasAccounts } from '@/lib/core/access/accounts'
import { sendsMail } from '@/lib/core/outbox/reach'
import { awaitsSetUpCode } from '@/lib/features/accounts/organizer-links'
import { hadSeat } from '@/lib/features/subs/queries'
import { currentViewer } from '@/lib/web/current'
import { toDestination } from '@/lib/web/destination'
import type { QueryProps } from '@/lib/web/pages'
import { currentGrants } from '@/lib/web/session'

export default async function SignInPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const { openSignup } = runtime().settings
  if (await awaitsSetUpCode())
    return (
      <StandalonePage title="Your site is up!" lead="Type the set-up code that you chose at your host.">
        <SetUpCodeForm />
      </StandalonePage>
    )
  if (!openSignup && !(await siteHasAccounts())) {
    return (
      <StandalonePage
        title="Almost ready"
        lead="To make the first account or restore a backup, open the set-up link that was printed when the site started."
      />
    )
  }
  const { to, asked } = await searchParams
  const destination = toDestination(to)
  const viewer = destination && (await currentViewer(destination.groupId))
  if (destination && viewer && !viewer.passes) redirect(destination.path)
  const { account, links, passes } = await currentGrants()
  const holdsNothing = !account && links.length === 0

  const signedOut = !viewer && (
    <>
      <ForgetOffline />
      {holdsNothing && <ForgetPush />}
      {(await hadSeat(passes)) && (
        <Notice>
          You no longer have a seat as a sub. The night may have moved, or the member can come after all. Ask
          whoever sent you the link.
        </Notice>
      )}
    </>
  )
  if (destination?.path.startsWith('/screen/') && !viewer && passes.length > 0)
    return (
      <StandalonePage
        title="This screen needs the new code"
        lead="Tonight’s code was replaced, or the night is over. Ask the hostess for the new one, and open it here."
      >
        {signedOut}
      </StandalonePage>
    )
  if (destination)
    return (
      <ComeIn destination={destination} asked={asked !== undefined} name={viewer?.player?.name}>
        {signedOut}
      </ComeIn>
    )
  return (
    <StandalonePage title="Come on in">
      {signedOut}
      <Notice tone="good">
        <p>
          <strong>Here to play?</strong> You don’t need a password. Tap the link in your group text, or ask
          your organizer for your own.
        </p>
      </Notice>
      <PasteLinkForm />
      {sendsMail() && (
        <Disclosure summary="Send me my link">
          <MailMeForm wants="link" />
        </Disclosure>
      )}
      <h2 className="text-xl">Organizers sign in here</h2>
      <SignInForm />
      <Disclosure summary="Forgot your password?">
        {sendsMail() ? (
          <MailMeForm wants="password" />
        ) : (
          <p>
            Whoever runs this site can give you a new one with the command{' '}
            <code>head-table reset-password</code>.
          </p>
        )}
        <Disclosure summary="I run this site">
          <ResetCodeForm />
        </Disclosure>
      </Disclosure>
      {openSignup && (
        <ButtonLink look="secondary" href="/sign-up">
          Start a new group
        </ButtonLink>
      )}
    </StandalonePage>
  )
}
