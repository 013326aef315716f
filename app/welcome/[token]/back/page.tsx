import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { ResetPasswordForm } from '@/components/accounts/reset-password-form'
import { SignInForm } from '@/components/accounts/sign-in-form'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { counted, listed } from '@/lib/base/text/words'
import { operatorProof } from '@/lib/core/access/access'
import { accountToReset } from '@/lib/features/accounts/resets'
import { countSite } from '@/lib/features/operating/queries'
import { currentAccount } from '@/lib/web/current'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'

/** Its token is one that resets the operator's password. */
export default async function BackPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  const operator = operatorProof(await linkPage(token, accountToReset)) ?? redirect('/')
  const { groups, players, nights } = await countSite(operator)
  const restored = listed([counted(groups, 'group'), counted(players, 'player'), counted(nights, 'night')])
  return (
    <StandalonePage title="Your site is back" lead={`It has ${restored}.`}>
      <p className="wrap-anywhere">It is run by {operator.email}.</p>
      {(await currentAccount())?.id === operator.id ? (
        <ButtonLink href="/">Go to my group</ButtonLink>
      ) : (
        <SignInForm />
      )}
      <Disclosure summary="I’ve forgotten my password">
        <ResetPasswordForm token={token} />
      </Disclosure>
    </StandalonePage>
  )
}
