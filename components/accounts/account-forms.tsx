import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { changePassword, saveAccount } from '@/lib/features/accounts/actions'
import { accountFormValues } from '@/lib/features/accounts/form-values'
import { NewPasswordField } from './new-password-field'

export function AccountForms({ account }: { account: AccountRecord }): ReactNode {
  return (
    <>
      <Form action={saveAccount} stored={accountFormValues(account)}>
        <TextField name="name" label="Your name" autoComplete="name" />
        <TextField name="email" label="E-mail" type="email" autoComplete="username" />
        <Submit>Save</Submit>
      </Form>
      <Disclosure summary="Change your password">
        <Form action={changePassword} clearWhenDone>
          <TextField
            name="currentPassword"
            label="Current password"
            type="password"
            autoComplete="current-password"
          />
          <NewPasswordField label="New password" />
          <Submit>Change password</Submit>
        </Form>
      </Disclosure>
    </>
  )
}
