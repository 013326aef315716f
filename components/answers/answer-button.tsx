import type { ReactNode } from 'react'
import type { FormProps } from '@/components/ui/form'
import { ActionButton, type SubmitProps } from '@/components/ui/submit'

const DONE = { true: 'You’re coming', maybe: 'You said maybe', false: 'You can’t come' }

/** For her own answer, which shows at once. */
export function AnswerButton({
  coming,
  values,
  ...button
}: FormProps & SubmitProps & { coming: keyof typeof DONE }): ReactNode {
  // Taking her seat back from a sub is put to her first.
  const done = values?.releaseSub ? undefined : DONE[coming]
  return <ActionButton {...button} values={{ ...values, coming }} done={done} />
}
