import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'

export function HelpFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="flex grow flex-col items-center gap-5 px-4 py-8">
      {children}
      <ButtonLink look="secondary" href="/">
        Back to your group
      </ButtonLink>
    </main>
  )
}
