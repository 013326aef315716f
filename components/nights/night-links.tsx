import {
  BellRing,
  CalendarX,
  Dices,
  Gift,
  HandCoins,
  History,
  House,
  MapPin,
  Megaphone,
  MessageCircle,
  PartyPopper,
  Pencil,
  Printer,
  QrCode as QrCodeIcon,
  Tv,
  Users,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink, type ButtonLook } from '@/components/ui/button'
import { LinkRow } from '@/components/ui/rows'
import type { NightSummary } from '@/lib/core/records/night-summary'
import type { HostingStep } from '@/lib/features/notices/queries'
import { nightPath, screenPath } from '@/lib/web/paths'

const LINKS = {
  edit: { Icon: Pencil, title: 'Date, place and theme' },

  'hand-over': { Icon: House, title: 'Swap or hand over', detail: 'When the hostess can’t host' },
  history: { Icon: History, title: 'History', detail: 'Who changed what' },
  kit: { Icon: Printer, title: 'Print the cards and signs' },
  money: { Icon: HandCoins, title: 'Who has paid' },
  players: { Icon: Users, title: 'Who’s playing', detail: 'Answers, subs and guests' },
  postpone: { Icon: CalendarX, title: 'Postpone or cancel' },
  ready: { Icon: PartyPopper, title: 'Get ready' },
  room: { Icon: QrCodeIcon, title: 'The QR code' },
  rules: { Icon: Dices, title: 'This night’s rules and prizes' },
  'rules/prizes': { Icon: Gift, title: 'Choose the prizes' },
  screen: { Icon: Tv, title: 'The big screen' },

  tables: { Icon: BellRing, title: 'Run the game on phones', detail: 'Seats, the bell and the big screen' },
  tell: { Icon: MessageCircle, title: 'Invite everyone', detail: 'One link for the group text' },
  write: { Icon: Megaphone, title: 'Write to everyone' },
}

type NightLink = keyof typeof LINKS

/** A row for each page that is wanted, in the order given. */
export function NightLinks({
  night,
  wanted,
}: {
  night: NightSummary
  wanted: Partial<Record<NightLink, unknown>>
}): ReactNode {
  return (Object.keys(wanted) as NightLink[]).map((page) => {
    const { Icon, ...words } = LINKS[page]
    const href = page === 'screen' ? screenPath(night) : nightPath(night, page)
    return Boolean(wanted[page]) && <LinkRow key={page} href={href} icon={<Icon />} {...words} />
  })
}

const STEPS = {
  place: { page: 'edit', label: 'Say where it is', Icon: MapPin },
  invite: { page: 'tell', label: 'Invite everyone', Icon: MessageCircle },
  nudge: { page: 'players', label: 'Nudge them', Icon: MessageCircle },
  ready: { page: 'ready', label: 'Get ready', Icon: PartyPopper },
} satisfies Record<HostingStep, object>

export function HostingStepButton({
  night,
  step,
  look,
}: {
  night: NightSummary
  step: HostingStep
  look: ButtonLook
}): ReactNode {
  const { page, label, Icon } = STEPS[step]
  return (
    <ButtonLink look={look} href={nightPath(night, page)}>
      <Icon /> {label}
    </ButtonLink>
  )
}
