import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { Choices } from '@/components/ui/ticks'
import { DuplicateQuestion } from './duplicate-question'

export function ContactFields(): ReactNode {
  return (
    <>
      <TextField name="name" label="Name" />
      <TextField name="phone" label="Phone" type="tel" />
      <TextField name="email" label="E-mail" type="email" />
      <TextField
        name="address"
        label="Address"
        autoComplete="street-address"
        hint="For the nights she hosts."
      />
      <TextField
        name="birthday"
        label="Birthday"
        placeholder="March 12"
        hint="No year. The hostess sees it when it is near her night."
      />
      <DuplicateQuestion skip="Leave these details as they were." />
    </>
  )
}

export function RoleChoices({ label }: { label: string }): ReactNode {
  const options = [
    { value: 'member', label: 'Member', hint: 'Plays every time and takes a turn hosting.' },
    { value: 'sub', label: 'Sub', hint: 'Fills in when someone can’t come.' },
  ]
  return <Choices name="role" label={label} options={options} defaultValue="member" />
}
