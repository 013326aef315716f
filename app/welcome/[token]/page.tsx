import type { ReactNode } from 'react'
import { SignInForm } from '@/components/accounts/sign-in-form'
import { SignUpForm } from '@/components/accounts/sign-up-form'
import { RestoreOffer } from '@/components/recovery/restore-offer'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { ActionButton } from '@/components/ui/submit'
import { joinAsOrganizer } from '@/lib/features/accounts/actions'
import { findOrganizerLink } from '@/lib/features/accounts/organizer-links'
import { currentAccount } from '@/lib/web/current'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'

export default async function WelcomePage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  const [invitation, account] = await Promise.all([linkPage(token, findOrganizerLink), currentAccount()])
  if (!invitation) {
    return (
      <StandalonePage
        title="This link has been used"
        lead="Or it has run out. If you made your account with it, sign in. If not, ask for a new one."
      >
        <ButtonLink href="/sign-in">Sign in</ButtonLink>
      </StandalonePage>
    )
  }
  if (!invitation.group) {
    return (
      <StandalonePage
        title="Welcome! First, you."
        lead="Only organizers need an account. Your players will get a link."
      >
        <RestoreOffer token={token} />
        {account ? (
          <ActionButton action={joinAsOrganizer} values={{ invitation: token }} look="primary">
            Run this site as {account.name}
          </ActionButton>
        ) : (
          <SignUpForm invitation={token} />
        )}
      </StandalonePage>
    )
  }
  return (
    <StandalonePage
      title="Will you help organize?"
      lead={`This invitation to ${invitation.group.name} is for ${invitation.name}.`}
    >
      {account ? (
        <ActionButton action={joinAsOrganizer} values={{ invitation: token }} look="primary">
          Accept as {account.name}
        </ActionButton>
      ) : (
        <>
          <SignUpForm invitation={token} name={invitation.name} />
          <Disclosure summary="I already have an account">
            <SignInForm invitation={token} />
          </Disclosure>
        </>
      )}
    </StandalonePage>
  )
}
