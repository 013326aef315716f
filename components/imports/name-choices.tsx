'use client'

import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { optionsFrom, personOptions } from '@/components/ui/options'
import { formatBirthday } from '@/lib/base/text/birthdays'
import type { Person } from '@/lib/base/text/names'

import type { NameChoice } from '@/lib/features/imports/who-is-who'
import { NEWCOMER_WORDS, SAME_AS } from '@/lib/features/imports/words'
import type { PreviewProps } from './import-choices'
import { RowCorrector } from './row-corrector'

function isInDoubt({ match, namesakes }: NameChoice): boolean {
  return match ? !match.sure : namesakes.length > 0
}

function playersMeant({ match }: NameChoice): Person[] {
  return match ? [match.player, ...(match.rivals ?? [])] : []
}

function questionAbout(choice: NameChoice): string {
  const { person, namesakes } = choice
  const [only, another] = [...playersMeant(choice).map(({ name }) => name), ...namesakes]
  if (!isInDoubt(choice)) return person.name
  return another ? `Who is “${person.name}”?` : `Is “${person.name}” ${only}?`
}

function NameChooser({ choice, ...props }: PreviewProps & { choice: NameChoice }): ReactNode {
  const { plan, choices, choose } = props
  const { person, is, namesakes, at } = choice
  const meant = playersMeant(choice)
  const yes = questionAbout(choice).startsWith('Who is') ? '' : 'Yes, '
  const options = [
    ...(is ? [] : [{ value: '', label: 'Choose…' }]),
    ...meant.map(({ id, name }) => ({ value: id, label: yes + name })),
    ...namesakes.map((name) => ({ value: SAME_AS + name, label: yes + name })),
    ...optionsFrom(NEWCOMER_WORDS),
    ...personOptions(plan.roster.filter(({ id }) => !meant.some((player) => player.id === id))),
  ]
  return (
    <div className="flex flex-wrap items-start gap-x-3 gap-y-2 *:first:grow *:first:basis-[8rem] [&>button]:mt-8">
      <Select
        name=""
        label={questionAbout(choice)}
        hint={[person.email, person.phone, person.address, person.birthday && formatBirthday(person.birthday)]
          .filter(Boolean)
          .join(' · ')}
        value={options.find(({ value }) => value === choices.who?.[person.name])?.value ?? is}
        onChange={({ target }) => choose({ who: { ...choices.who, [person.name]: target.value } })}
        options={options}
      />
      {at && <RowCorrector {...props} at={at} what={`${person.name}’s row`} />}
    </div>
  )
}

/** Those in doubt come first. */
export function NameChoices(props: PreviewProps): ReactNode {
  const { names } = props.plan
  const choose = (choice: NameChoice): ReactNode => (
    <NameChooser key={choice.person.name} {...props} choice={choice} />
  )
  const known = names.filter(({ match }) => match?.sure)
  return (
    <>
      <h3 className="text-lg">Who is who</h3>
      {names.filter(isInDoubt).map(choose)}
      {names.filter((choice) => !choice.match && !isInDoubt(choice)).map(choose)}
      {known.length > 0 && (
        <Disclosure
          summary={`${known.length} already on your list, who keep their details and gain any that are blank`}
        >
          {known.map(choose)}
        </Disclosure>
      )}
    </>
  )
}
