import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import type { Trouble } from '@/lib/features/recovery/troubles'
import { TROUBLE_WORDS } from '@/lib/features/recovery/words'

export function Troubles({ troubles }: { troubles: Trouble[] }): ReactNode {
  return troubles.map(({ kind, detail }) => (
    <Notice key={kind} tone="problem">
      <p>
        <strong>{TROUBLE_WORDS[kind].subject}.</strong> {TROUBLE_WORDS[kind].text}
      </p>
      <p className="text-sm wrap-anywhere">{detail}</p>
    </Notice>
  ))
}
