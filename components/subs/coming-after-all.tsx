import type { ReactNode } from 'react'
import { AnswerButton } from '@/components/answers/own-answer'
import type { Person } from '@/lib/base/text/names'
import type { NightRecord } from '@/lib/core/records/night'
import { rsvp } from '@/lib/features/subs/actions'
import { nightFields } from '@/lib/web/hidden-fields'

export function ComingAfterAll({ night, sub }: { night: NightRecord; sub?: Person }): ReactNode {
  return (
    <AnswerButton
      action={rsvp}
      coming="true"
      values={{ ...nightFields(night), releaseSub: sub && 'yes' }}
      look="quiet"
    >
      {night.status === 'open' ? 'I’m playing after all' : 'I can come after all'}
    </AnswerButton>
  )
}
