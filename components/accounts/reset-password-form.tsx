import type { ReactNode } from 'react'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { resetForgottenPassword } from '@/lib/features/accounts/actions'
import { NewPasswordField } from './new-password-field'

export function ResetPasswordForm({ token }: { token: string }): ReactNode {
  return (
    <Form action={resetForgottenPassword} values={{ token }}>
      <NewPasswordField label="New password" />
      <Submit>Save and sign in</Submit>
    </Form>
  )
}
