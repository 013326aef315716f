'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { optionsFrom } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import type { RowAt } from '@/lib/features/imports/corrections'
import type { ImportPlan } from '@/lib/features/imports/plan'
import type { Choices, Correction, ImportOptions } from '@/lib/features/imports/schema'
import { COLUMN_WORDS } from '@/lib/features/imports/words'

/** `choose` and `correct` add to what she has said of the file, and have it read again. */
export type PreviewProps = {
  kind: ImportOptions['kind']
  plan: ImportPlan
  choices: Choices
  choose(more: Choices): void
  correct(at: RowAt, change: Partial<Correction>): void
}

/** The columns and sheets that are left out are in view, and the others are one tap away. */
export function ColumnChoices({ kind, plan, choices, choose }: PreviewProps): ReactNode {
  const columns = Object.entries(plan.columns)
  const isInView = ([label, { field }]: (typeof columns)[number]): boolean =>
    !field || label in (choices.columns ?? {})
  const chooser = ([label, { field, sample }]: (typeof columns)[number]): ReactNode => (
    <Select
      key={label}
      name=""
      label={label}
      hint={sample}
      options={optionsFrom(COLUMN_WORDS[kind])}
      value={choices.columns?.[label] ?? field ?? ''}
      onChange={({ target }) => choose({ columns: { ...choices.columns, [label]: target.value } })}
    />
  )
  const sheets = [...plan.sheets.entries()].filter(([, { isLeftOut, rows }]) => isLeftOut || rows.length > 0)
  const isAskedAbout = plan.questions.some((words) => !(words in plan.places))
  return (
    <>
      {sheets.length > 1 && (
        <Rows>
          {sheets.map(([index, { name, isLeftOut }]) => (
            <Row key={index} title={`Sheet “${name}”`} detail={isLeftOut ? 'Left out' : 'Used'}>
              <Button
                look="quiet"
                onClick={() => choose({ sheets: { ...choices.sheets, [index]: isLeftOut } })}
              >
                {isLeftOut ? 'Use this sheet' : 'Leave it out'}
              </Button>
            </Row>
          ))}
        </Rows>
      )}
      {columns.filter(isInView).map(chooser)}
      {!columns.every(isInView) && (
        <Disclosure summary="Correct the columns" open={isAskedAbout || undefined}>
          {columns.filter((column) => !isInView(column)).map(chooser)}
        </Disclosure>
      )}
    </>
  )
}
