import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { SignUpForm } from '@/components/accounts/sign-up-form'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { runtime } from '@/lib/base/runtime/runtime'

export default function SignUpPage(): ReactNode {
  if (!runtime().settings.openSignup) notFound()
  return (
    <StandalonePage title="Make your account" lead="Only organizers need one. Your players get a link.">
      <SignUpForm />
      <ButtonLink look="quiet" href="/privacy">
        What the site keeps
      </ButtonLink>
    </StandalonePage>
  )
}
