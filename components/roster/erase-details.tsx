import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Link } from '@/components/ui/link'
import { ActionButton } from '@/components/ui/submit'
import { eraseDetails } from '@/lib/features/roster/actions'

type Props = { groupId: string; playerId: string; whose: 'your' | 'her' }

export function EraseDetails({ groupId, playerId, whose }: Props): ReactNode {
  return (
    <Disclosure summary={`Erase ${whose} contact details`}>
      <p>
        This takes {whose} e-mail, phone number, address, birthday and payment names off the site, its history
        and the nights at {whose} home. Reminders stop. The name and the scores stay.{' '}
        <Link href="/privacy" className="text-link">
          What the site keeps
        </Link>
      </p>
      <ActionButton action={eraseDetails} values={{ groupId, playerId }}>
        Erase them
      </ActionButton>
    </Disclosure>
  )
}
