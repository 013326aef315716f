'use client'

import type { ReactNode } from 'react'
import { useForm } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Choices } from '@/components/ui/ticks'

/** Appears once the server has warned of a duplicate. `skip` says what leaving it out means on this form. */
export function DuplicateQuestion({ skip }: { skip: string }): ReactNode {
  const warning = useForm().errors?.duplicates
  return (
    warning && (
      <div data-error className="flex flex-col gap-3">
        <div role="alert">
          <Notice tone="warning">{warning}</Notice>
        </div>
        <Choices
          name="duplicates"
          label="The same person?"
          options={[
            { value: 'skip', label: 'Yes, the same', hint: skip },
            {
              value: 'keep',
              label: 'No, someone else',
              hint: 'A repeated name gets a number, like Sue (2). A last initial is nicer.',
            },
          ]}
        />
      </div>
    )
  )
}
