import { MapPin, MessageCircle, PartyPopper } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink, type ButtonLook } from '@/components/ui/button'
import type { NightSummary } from '@/lib/core/records/night-summary'
import type { HostingStep } from '@/lib/features/notices/queries'
import { nightPath } from '@/lib/web/paths'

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
