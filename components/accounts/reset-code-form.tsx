import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { LIMITS } from '@/lib/base/settings/limits'
import { enterResetCode } from '@/lib/features/accounts/actions'

export function ResetCodeForm(): ReactNode {
  return (
    <Form action={enterResetCode}>
      <p>
        At your host, add the setting RESET_CODE, with a phrase of your own of at least{' '}
        {LIMITS.shortestSetUpCode} characters. When the site has restarted, type the phrase here.
      </p>
      <TextField name="code" label="Reset code" autoCapitalize="none" autoCorrect="off" />
      <Submit look="secondary">Choose a new password</Submit>
    </Form>
  )
}
