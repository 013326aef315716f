'use client'

import { type ReactNode, useState } from 'react'
import { DuplicateQuestion } from '@/components/roster/duplicate-question'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import type { FormAction } from '@/lib/forms/state'
import type { Person } from '@/lib/text/names'

type Props = {
  action: FormAction
  values: Record<string, string>
  available: Person[]
  /** Left out where `values` already says whom she plays for. */
  members?: Person[]
  /** A member who is away and has no sub yet. */
  uncovered?: string
}

export function StandInForm({ action, values, available, members, uncovered }: Props): ReactNode {
  const [playerId, setPlayerId] = useState('')
  return (
    <Form
      action={action}
      values={values}
      clearWhenDone
      onResult={({ ok }) => ok && setPlayerId('')}
      className="flex flex-col gap-4"
    >
      {available.length > 0 && (
        <Select
          name="playerId"
          label="Who?"
          options={personOptions(available, 'Someone new')}
          value={playerId}
          onChange={(event) => setPlayerId(event.target.value)}
        />
      )}
      {playerId === '' && (
        <div>
          <TextField name="name" label="Her name" />
          <Checkbox name="keepAsSub" label="Keep her on our sub list" defaultChecked={!members} />
        </div>
      )}
      {members && (
        <Select
          name="forPlayerId"
          label="Playing for"
          options={personOptions(members, 'Nobody: she’s an extra')}
          defaultValue={uncovered}
        />
      )}
      <DuplicateQuestion skip="Give her the seat." />
      <Submit look="secondary">Add her</Submit>
    </Form>
  )
}
