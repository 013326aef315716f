'use client'

import { type ReactNode, useState } from 'react'
import { DuplicateQuestion } from '@/components/roster/duplicate-question'
import { Select, TextField } from '@/components/ui/fields'
import { Form, useForm } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkbox, Choices } from '@/components/ui/ticks'
import type { FormAction } from '@/lib/base/forms/state'
import type { Person } from '@/lib/base/text/names'
import { addStandIn } from '@/lib/features/lineup/actions'

type Props = {
  action: FormAction
  values: Record<string, string>
  available: Person[]
  /** Left out where `values` already says whom she plays for. */
  members?: Person[]
  /** A member who is away and has no sub yet. */
  uncovered?: string
  /** More fields, above the button. */
  children?: ReactNode
}

const HER_CARD = [
  {
    value: 'is-the-subs',
    label: 'The sub has been playing under her name',
    hint: 'The card moves to the sub.',
  },
  { value: 'left-early', label: 'She played, and left early', hint: 'Each has a card and a buy-in.' },
  { value: 'never-here', label: 'She was never here', hint: 'Her card is left out.' },
]

/** The second question appears once the server has said that the member has a card. */
function PlayingFor({
  members = [],
  uncovered,
  label = 'Playing for',
}: Pick<Props, 'members' | 'uncovered'> & { label?: string }): ReactNode {
  const cardAndPrizes = useForm().errors?.herCard
  return (
    <>
      <Select
        name="forPlayerId"
        label={label}
        options={personOptions(members, 'Nobody: she’s an extra')}
        defaultValue={uncovered}
      />
      {cardAndPrizes && (
        <div data-error className="flex flex-col gap-3">
          <div role="alert">
            <Notice tone="warning">{cardAndPrizes}</Notice>
          </div>
          <Choices name="herCard" label="What happened?" options={HER_CARD} />
        </div>
      )}
    </>
  )
}

export function WhoseSubForm({
  values,
  standIns,
  members,
}: Pick<Props, 'values' | 'members'> & { standIns: Person[] }): ReactNode {
  return (
    <Form action={addStandIn} values={values} className="flex flex-col gap-4">
      <Select name="playerId" label="Which sub or guest?" options={personOptions(standIns)} />
      <PlayingFor members={members} label="She is really here for" />
      <Submit look="secondary">Change it</Submit>
    </Form>
  )
}

export function StandInForm({ action, values, available, members, uncovered, children }: Props): ReactNode {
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
      {members && <PlayingFor members={members} uncovered={uncovered} />}
      {children}
      <DuplicateQuestion skip="Give her the seat." />
      <Submit look="secondary">Add her</Submit>
    </Form>
  )
}
