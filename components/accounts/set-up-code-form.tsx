import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Submit } from '@/components/ui/submit'
import { runtime } from '@/lib/base/runtime/runtime'
import { LIMITS } from '@/lib/base/settings/limits'
import { enterSetUpCode } from '@/lib/features/accounts/actions'
import { isUsableCode } from '@/lib/features/accounts/organizer-links'

export function SetUpCodeForm(): ReactNode {
  if (!isUsableCode(runtime().settings.setUpCode ?? ''))
    return (
      <Notice tone="problem">
        That code is short enough to guess. In the site’s settings at your host, change SETUP_CODE to one with
        at least {LIMITS.shortestSetUpCode} characters.
      </Notice>
    )
  return (
    <Form action={enterSetUpCode}>
      <TextField name="code" label="Set-up code" autoCapitalize="none" autoCorrect="off" />
      <Submit>Open my site</Submit>
    </Form>
  )
}
