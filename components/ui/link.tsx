'use client'

import NextLink, { useLinkStatus } from 'next/link'
import type { ComponentProps, ReactNode } from 'react'

function Working(): ReactNode {
  const { pending } = useLinkStatus()
  return pending && <span aria-hidden className="fixed inset-x-0 top-0 z-50 h-1 animate-working bg-berry" />
}

/** Shows that it is working. Every page is made afresh for its viewer, so only `FetchAhead` asks for one early. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Working />
    </NextLink>
  )
}
