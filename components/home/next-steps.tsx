import { CalendarPlus, CalendarRange, Link2, ListChecks, UserPlus, UserRoundCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { LinkRow, Rows } from '@/components/ui/rows'
import { firstName, personKey } from '@/lib/base/text/names'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightsInView } from '@/lib/features/nights/queries'
import { countMembersIn, type RosterEntry } from '@/lib/features/roster/queries'
import { groupPath } from '@/lib/web/paths'

/** What an organizer has still to do. Each step goes away once it is done. */
export function NextSteps({
  viewer,
  links,
  nights,
}: {
  viewer: Viewer
  links: RosterEntry[]
  nights: NightsInView
}): ReactNode {
  const { members, membersIn, areFew } = countMembersIn(links)
  const isNew = !nights.last
  // Until she has said so, a collection that is for her is not hidden from her.
  const herFirstName = personKey(firstName(viewer.organizer?.name ?? ''))
  const seemsToPlay = links.some(({ name }) => personKey(firstName(name)) === herFirstName)
  const steps = [
    members < 2 && {
      page: 'players/add',
      icon: <UserPlus />,
      title: 'Add your players',
      detail: 'Paste in the list you already have.',
    },
    // Sending the link is its last step, and is done once somebody else is in.
    isNew &&
      areFew &&
      membersIn < 2 && {
        page: `start?step=${members < 2 ? 'players' : nights.next ? 'play' : 'hosts'}`,
        icon: <ListChecks />,
        title: 'Carry on moving in',
        detail: 'Who hosts when, how you play and the kitty.',
      },
    !nights.next && {
      page: 'nights/plan',
      icon: <CalendarRange />,
      title: isNew ? 'Plan your season' : 'Plan the next season',
      detail: 'All its nights and hostesses at once.',
    },
    areFew && {
      page: 'links',
      icon: <Link2 />,
      title: 'Send one link to your group text',
      detail: members < 2 ? 'Each can add her own name.' : `So far ${membersIn} of ${members} members.`,
    },
    isNew &&
      nights.open.length === 0 && {
        page: 'nights/new',
        icon: <CalendarPlus />,
        title: 'Add a single night',
        detail: 'Your last one, if you still have the cards.',
      },
    (isNew || seemsToPlay) &&
      !viewer.player &&
      members > 0 && {
        page: 'organizers',
        icon: <UserRoundCheck />,
        title: 'Say which player you are',
      },
  ].filter((step) => step !== false)

  if (steps.length === 0) return null
  return (
    <Card title="What’s next">
      <Rows>
        {steps.map(({ page, ...step }) => (
          <LinkRow key={page} href={groupPath(viewer.group.id, page)} {...step} />
        ))}
      </Rows>
    </Card>
  )
}
