import type { FormValues } from '@/lib/base/forms/form-values'
import type { AccountRecord } from '@/lib/core/access/accounts'

export function accountFormValues({ name, email }: Pick<AccountRecord, 'name' | 'email'>): FormValues {
  return { name, email }
}
