'use client'

import { Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import { useOnHomeScreen } from './browser-value'
import { Button } from './button'
import { CopyButton } from './share'

export function PrintButton({ children }: { children: ReactNode }): ReactNode {
  const onHomeScreen = useOnHomeScreen()
  return (
    <div className="flex flex-col items-start gap-2">
      <Button onClick={() => window.print()}>
        <Printer /> {children}
      </Button>
      {onHomeScreen && (
        <div className="flex items-center gap-3 text-soft">
          <p>If nothing opens, copy this page’s address into your browser.</p>
          <CopyButton text={location.href} label="Copy this page’s address" />
        </div>
      )}
    </div>
  )
}
