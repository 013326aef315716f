'use client'

import { ChevronLeft } from 'lucide-react'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { useOnHomeScreen } from '@/components/ui/browser-value'

/** A group's pages have their tabs, and the big screen its cross. */
const HAS_ITS_OWN = /^\/(screen\/|groups\/(?!new$|restore$))/

/** A whole page load, so that it also leads out of a page that has failed. */
export function HomeLink(): ReactNode {
  const [onHomeScreen, path] = [useOnHomeScreen(), usePathname()]
  if (!onHomeScreen || HAS_ITS_OWN.test(path)) return null
  return (
    <nav aria-label="Way back" className="border-b border-line bg-card px-3 print:hidden">
      <button
        type="button"
        onClick={() => location.assign(location.origin)}
        className="flex min-h-11 items-center font-semibold text-berry"
      >
        <ChevronLeft className="size-5" /> Home
      </button>
    </nav>
  )
}
