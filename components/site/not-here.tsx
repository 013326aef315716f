import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'

/** The same words for a page that is missing and for one that is someone else's. */
export function NotHere(): ReactNode {
  return (
    <>
      <p className="text-center">
        It may have moved, or it may be only for the hostess or the organizer. If you expected to see it, ask
        her.
      </p>
      <ButtonLink href="/">Go to your home page</ButtonLink>
    </>
  )
}
