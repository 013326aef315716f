'use client'

import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { Link } from '@/components/ui/link'

/** `owns` are further paths that count as this tab's. The last tab owns whatever no other does. */
export type Tab = { href: string; label: string; icon: ReactNode; owns?: string[] }

/** Under the thumb on a phone, and in the header on a laptop. The first tab is the group's home. */
export function Tabs({ tabs }: { tabs: Tab[] }): ReactNode {
  const pathname = usePathname()
  const isHere = ({ href, owns = [] }: Tab, index: number): boolean =>
    index === 0 ? pathname === href : [href, ...owns].some((path) => pathname.startsWith(path))
  const current = tabs.find(isHere) ?? tabs.at(-1)

  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-20 flex justify-around border-t border-line bg-card pb-[env(safe-area-inset-bottom)] md:static md:shrink-0 md:gap-1 md:border-0 md:bg-transparent print:hidden"
    >
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab === current ? 'page' : undefined}
          className="flex min-h-14 min-w-0 grow flex-col items-center justify-center border-t-3 border-transparent text-[min(0.8rem,4vw)] font-semibold text-soft hover:text-berry aria-[current]:border-berry aria-[current]:text-berry md:min-h-11 md:flex-row md:gap-1.5 md:rounded-full md:border-0 md:px-3.5 md:text-base md:aria-[current]:bg-blush [&>svg]:size-5.5"
        >
          {tab.icon}
          {tab.label}
        </Link>
      ))}
    </nav>
  )
}
