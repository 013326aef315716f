'use client'

import { useState, type ReactNode } from 'react'
import { DuplicateQuestion } from '@/components/roster/duplicate-question'
import { Checkbox, Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { addStandIn } from '@/lib/nights/actions'
import type { Person } from '@/lib/text/names'

type Props = {
  values: Record<string, string>
  available: Person[]
  members: Person[]
  /** A member who is away and has no sub yet. */
  uncovered?: string
}

export function StandInForm({ values, available, members, uncovered }: Props): ReactNode {
  const [playerId, setPlayerId] = useState('')
  return (
    <Form action={addStandIn} values={values} className="flex flex-col gap-4">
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
          <Checkbox name="keepAsSub" label="Keep her on our sub list" />
        </div>
      )}
      <Select
        name="forPlayerId"
        label="Playing for"
        options={personOptions(members, 'Nobody: she’s an extra')}
        defaultValue={uncovered}
      />
      <DuplicateQuestion skip="Don’t add her again." />
      <Submit look="secondary">Add her</Submit>
    </Form>
  )
}
