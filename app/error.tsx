'use client'

import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { buttonClass } from '@/components/ui/button'

export default function ErrorPage({
  error,
  retry,
}: {
  error: { digest?: string }
  retry(): void
}): ReactNode {
  return (
    <StandalonePage
      title="That didn’t load"
      lead="It’s nothing you did, and everything that was saved is safe."
    >
      <button type="button" onClick={retry} className={buttonClass('primary')}>
        Try again
      </button>
      <button type="button" onClick={() => location.assign(location.origin)} className={buttonClass('quiet')}>
        Go to your home page
      </button>
      {error.digest && (
        <p className="text-soft">
          If it keeps happening, give whoever runs the site this code: {error.digest}
        </p>
      )}
    </StandalonePage>
  )
}
