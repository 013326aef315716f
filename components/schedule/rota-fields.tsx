'use client'

import { Shuffle } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { FieldRow, KeptFields, Select, TextArea, TextField } from '@/components/ui/fields'
import { useForm } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { optionsFrom } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { rowsOf } from '@/lib/base/forms/form-values'
import { WEEKDAYS } from '@/lib/base/text/dates'
import { NEW_ROW } from '@/lib/features/schedule/rota-rows'
import { NTH_WORDS, numberedOptions } from './day-options'
import { RotaRow, type RotaRowProps } from './rota-row'

const UNCHOSEN = { value: '', label: 'Choose…' }

function ListFields({ isFirst }: { isFirst: boolean }): ReactNode {
  return (
    <>
      <TextArea
        name="list"
        label="Your list"
        rows={6}
        placeholder={'Jan 14 - Ann\nFeb 11 - Bea\nMarch - Cat'}
        hint="Paste or type it, with a date or a month and a name on each line."
      />
      <Submit name="how" value="read" look={isFirst ? 'primary' : 'secondary'}>
        Read my list
      </Submit>
      <Disclosure summary="No list, or only months?">
        <FieldRow>
          <Select name="nth" label="We play on the" options={[UNCHOSEN, ...optionsFrom(NTH_WORDS)]} />
          <Select name="weekday" label="Day" options={[UNCHOSEN, ...numberedOptions(WEEKDAYS)]} />
        </FieldRow>
        <Submit name="how" value="every-month" look="secondary">
          Fill in every month
        </Submit>
      </Disclosure>
    </>
  )
}

/** The rows are the form's own values, so a proposal from the site fills them as stored nights do. */
export function RotaFields({
  hasEarlier,
  saveWords,
  ...people
}: Omit<RotaRowProps, 'row'> & { hasEarlier: boolean; saveWords: string }): ReactNode {
  const { values = {} } = useForm()
  const rows = rowsOf(values).sort((one, other) =>
    `${values[`${one}.date`]}`.localeCompare(`${values[`${other}.date`]}`),
  )
  const hasGaps = rows.some((row) => !values[`${row}.hostessId`])
  const addsNights = rows.some((row) => row.includes(`.${NEW_ROW}`))
  const draftNotice = useRef<HTMLDivElement>(null)
  // A proposal makes the fields afresh, which would leave her nowhere on the page.
  useEffect(() => draftNotice.current?.focus(), [])

  return (
    <>
      <KeptFields names={['listRead', 'leftOut', 'isDraft', ...(addsNights ? [] : ['time'])]} />
      {values.isDraft && (
        <div ref={draftNotice} tabIndex={-1} className="outline-none">
          <Notice tone="warning">
            <div className="flex flex-col gap-1">
              <p className="font-semibold">Nothing is saved yet. Check each night, then save.</p>
              {values.leftOut?.split('\n').map((words) => words && <p key={words}>{words}</p>)}
            </div>
          </Notice>
        </div>
      )}
      {rows.length === 0 ? (
        <>
          <ListFields isFirst />
          {/* A form that she left for a question is found again by its button, and then gets its rows back. */}
          <div hidden>
            <Submit>{saveWords}</Submit>
          </div>
        </>
      ) : (
        <>
          <ul className="-my-2 divide-y divide-line">
            {rows.map((row) => (
              <RotaRow key={row} row={row} {...people} />
            ))}
          </ul>
          {addsNights && <TextField name="time" label="New nights start at" type="time" />}
          <Submit name="how" value="save">
            {saveWords}
          </Submit>
          {hasGaps && (
            <Submit name="how" value="fairly" look="secondary">
              <Shuffle /> Assign hostesses
            </Submit>
          )}
          {hasGaps && hasEarlier && (
            <Submit name="how" value="as-before" look="secondary">
              Repeat last season’s order
            </Submit>
          )}
          <Disclosure summary="Paste a list, or add months">
            <ListFields isFirst={false} />
          </Disclosure>
        </>
      )}
    </>
  )
}
