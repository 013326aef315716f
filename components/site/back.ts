import type { Back } from '@/components/ui/page'
import type { NightSummary } from '@/lib/nights/summary'
import { groupPath, nightPath } from '@/lib/site/paths'
import { formatDate } from '@/lib/text/dates'

export function backToNight(night: NightSummary): Back {
  return { href: nightPath(night), label: formatDate(night.date, 'day') }
}

const LABELS = {
  more: 'More',
  nights: 'Nights',
  players: 'Players',
  standings: 'Standings',
  rules: 'House rules',
  hosting: 'Who hosts when',
  links: 'Everyone’s links',
}

export function backTo(groupId: string, page: keyof typeof LABELS): Back {
  return { href: groupPath(groupId, page), label: LABELS[page] }
}
