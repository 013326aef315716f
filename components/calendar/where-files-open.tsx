'use client'

import type { ReactNode } from 'react'
import { useOnIphoneHomeScreen } from '@/components/ui/browser-value'

/**
 * For a link to a calendar file. An iPhone gives one to Calendar only from Safari: on the home screen it opens a
 * preview with no way out, and the share sheet has no Calendar. Subscribing works from there.
 */
export function WhereFilesOpen({
  children,
  otherwise,
}: {
  children: ReactNode
  otherwise?: ReactNode
}): ReactNode {
  return useOnIphoneHomeScreen() ? otherwise : children
}
