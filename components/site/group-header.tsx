'use client'

import { CalendarDays, Ellipsis, House, Trophy, Users } from 'lucide-react'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { FetchAhead, refreshIfHere, RefreshOnArrival } from '@/components/live/fetch-ahead'
import { Die } from '@/components/ui/die'
import { Link } from '@/components/ui/link'
import { groupPath } from '@/lib/web/paths'

type Props = { groupId: string; name: string; seesGroup: boolean }

/** `owns` matches the rest of the path. More owns whatever no other tab does. */
const TABS = [
  { page: '', label: 'Home', Icon: House, owns: /^$/ },
  { page: 'nights', label: 'Nights', Icon: CalendarDays, owns: /^\/(nights|hosting|fridge)/ },
  {
    page: 'standings',
    label: 'Standings',
    Icon: Trophy,
    owns: /^\/(standings|hall|seasons\/)/,
    membersOnly: true,
  },
  { page: 'players', label: 'Players', Icon: Users, owns: /^\/(players|links)/, membersOnly: true },
  { page: 'more', label: 'More', Icon: Ellipsis, owns: /^/ },
]

/** Under the thumb on a phone, and in the header on a laptop. */
function Tabs({ groupId, seesGroup }: Props): ReactNode {
  const rest = usePathname().slice(groupPath(groupId).length)
  const tabs = TABS.filter(({ membersOnly }) => seesGroup || !membersOnly)
  const current = tabs.find(({ owns }) => owns.test(rest))
  // Where she is at work, each change would have them all fetched again.
  const isBrowsing = tabs.some(({ page }) => rest.slice(1) === page)
  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-20 flex justify-around border-t border-line bg-card pb-[env(safe-area-inset-bottom)] md:static md:shrink-0 md:gap-1 md:border-0 md:bg-transparent print:hidden"
    >
      {isBrowsing && tabs.map(({ page }) => <FetchAhead key={page} path={groupPath(groupId, page)} />)}
      <RefreshOnArrival groupId={groupId} />
      {tabs.map(({ page, label, Icon }) => (
        <Link
          key={page}
          href={groupPath(groupId, page)}
          onClick={() => refreshIfHere(groupId, groupPath(groupId, page))}
          aria-current={page === current?.page ? 'page' : undefined}
          className="flex min-h-14 min-w-0 grow flex-col items-center justify-center border-t-3 border-transparent text-[min(0.8rem,4vw)] font-semibold text-soft hover:text-berry aria-[current]:border-berry aria-[current]:text-berry md:min-h-11 md:flex-row md:gap-1.5 md:rounded-full md:border-0 md:px-3.5 md:text-base md:aria-[current]:bg-blush [&>svg]:size-5.5"
        >
          <Icon />
          {label}
        </Link>
      ))}
    </nav>
  )
}

export function GroupHeader(props: Props): ReactNode {
  return (
    <header className="border-b border-line bg-card px-4 print:hidden">
      <div className="mx-auto flex max-w-5xl items-center justify-between gap-4 md:py-2">
        <Link
          href={groupPath(props.groupId)}
          onClick={() => refreshIfHere(props.groupId, groupPath(props.groupId))}
          className="flex min-h-12 min-w-0 items-center gap-2.5 font-display text-lg font-semibold"
        >
          <Die face={3} className="size-7 -rotate-8" />
          <span className="truncate">{props.name}</span>
        </Link>
        <Tabs {...props} />
      </div>
    </header>
  )
}
