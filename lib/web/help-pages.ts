import { redirect } from 'next/navigation'
import { isRefusal } from '@/lib/base/errors/refusal'

/** A form shows a refusal, and a page that is refused goes to one that explains it. */
export function toHelpPage(error: unknown): never {
  if (isRefusal(error) && ['too-many-tries', 'suspended'].includes(error.code))
    redirect(`/help/${error.code}`)
  throw error
}
