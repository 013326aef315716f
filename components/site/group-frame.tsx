import { CalendarDays, Ellipsis, House, Trophy, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { Die } from '@/components/ui/die'
import { Link } from '@/components/ui/link'
import { allowed } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import { groupPath } from '@/lib/site/paths'
import { type Tab, Tabs } from './tabs'

function tabsFor(viewer: Viewer): Tab[] {
  const at = (page?: string): string => groupPath(viewer.group.id, page)
  const forMembers = [
    { href: at('standings'), label: 'Standings', icon: <Trophy />, owns: [at('hall'), at('seasons/')] },
    { href: at('players'), label: 'Players', icon: <Users />, owns: [at('links')] },
  ]
  return [
    { href: at(), label: 'Home', icon: <House /> },
    { href: at('nights'), label: 'Nights', icon: <CalendarDays />, owns: [at('hosting')] },
    ...(allowed(viewer, 'see-group') ? forMembers : []),
    { href: at('more'), label: 'More', icon: <Ellipsis /> },
  ]
}

export function GroupFrame({ viewer, children }: { viewer: Viewer; children: ReactNode }): ReactNode {
  return (
    <>
      <header className="border-b border-line bg-card px-4 print:hidden">
        <div className="mx-auto flex max-w-5xl items-center justify-between gap-4 md:py-2">
          <Link
            href={groupPath(viewer.group.id)}
            className="flex min-h-12 min-w-0 items-center gap-2.5 font-display text-lg font-semibold"
          >
            <Die face={3} className="size-7 -rotate-8" />
            <span className="truncate">{viewer.group.name}</span>
          </Link>
          <Tabs tabs={tabsFor(viewer)} />
        </div>
      </header>
      <main className="grow px-3 pt-5 pb-24 sm:px-4 md:pt-8 md:pb-12 print:p-0">{children}</main>
    </>
  )
}
