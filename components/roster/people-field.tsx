'use client'

import { type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import { TextArea } from '@/components/ui/fields'
import { counted, firstFew } from '@/lib/base/text/words'
import { readPeople } from '@/lib/features/imports/people'
import { DuplicateQuestion } from './duplicate-question'

/** The paste box, which shows whom it has understood before anything is saved. */
export function PeopleField({ label }: { label: string }): ReactNode {
  const [typed, setTyped] = useState('')
  const settled = useDeferredValue(typed)
  const { people, leftOut } = useMemo(() => readPeople(settled), [settled])
  return (
    <>
      <TextArea
        name="people"
        label={label}
        rows={7}
        placeholder={'Ann Park 312-555-0101\nBea Ortiz bea@example.com\nCat'}
        hint="Type or paste, one on each line. Phones and e-mails are optional. Put subs under a line that says Subs."
        onChange={(event) => setTyped(event.target.value)}
      />
      {people.length > 0 && (
        <div className="-mt-2 flex flex-col gap-2">
          <p className="font-semibold">That’s {counted(people.length, 'person', 'people')}:</p>
          <ul className="flex flex-wrap gap-1.5">
            {people.map(({ name, role }, index) => (
              <li key={index} className="rounded-2xl bg-mint px-2.5 py-0.5">
                {name}
                {role && <span className="text-soft"> ({role.toLowerCase()})</span>}{' '}
              </li>
            ))}
          </ul>
        </div>
      )}
      {leftOut.length > 0 && (
        <ul className="text-soft">
          {firstFew(leftOut).map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <DuplicateQuestion skip="Nobody is listed twice." />
    </>
  )
}
