'use client'

import { type ReactNode, type SubmitEvent, useId, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { FieldRow, TextField } from '@/components/ui/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { columnLetter } from '@/lib/base/spreadsheets/grid'
import type { RowAt } from '@/lib/features/imports/corrections'
import { describeRow, type ShownSheet } from '@/lib/features/imports/findings'
import type { Correction } from '@/lib/features/imports/schema'
import type { PreviewProps } from './import-choices'

type Props = PreviewProps & { at: RowAt & { column?: number }; what: string }

/** A contacts export has dozens of columns with nothing under their headings. */
function cellLabels({ unit, headings, rows }: ShownSheet, cells: string[]): [number, string][] {
  if (unit === 'Line') return [[0, 'What it says']]
  const isWide = headings.length > 12
  const isUsed = (column: number): boolean =>
    Boolean(cells[column] || (headings[column] && !isWide)) ||
    rows.some((row) => row[column] && row[column] !== headings[column])
  return Array.from({ length: Math.max(headings.length, cells.length) }, (_, column) => column)
    .filter(isUsed)
    .map((column) => {
      const [heading, letter] = [headings[column], columnLetter(column)]
      const isPlain = heading && headings.indexOf(heading) === headings.lastIndexOf(heading)
      return [column, isPlain ? heading : heading ? `${heading} (${letter})` : `Column ${letter}`]
    })
}

/** A button that opens one row of the file, to be retyped or left out. `what` names the row for a screen reader. */
export function RowCorrector({ plan, correct, at: { column: faulty, ...at }, what }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const opener = useRef<HTMLButtonElement>(null)
  const titleId = useId()
  const sheet = plan.sheets[at.sheet]
  const cells = sheet?.rows[at.row]
  if (!sheet || !cells) return null

  function finish(change: Partial<Correction>): void {
    setOpen(false)
    opener.current?.focus()
    correct(at, change)
  }

  function save(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const retyped = [...(cells ?? [])]
    for (const input of event.currentTarget.querySelectorAll('input'))
      if (input.value !== input.defaultValue) retyped[Number(input.name)] = input.value
    finish({ cells: Array.from(retyped, (cell = '') => cell.slice(0, LIMITS.note)), leftOut: false })
  }

  return (
    <>
      <Button
        look="quiet"
        ref={opener}
        aria-expanded={isOpen}
        aria-label={`Correct ${what}`}
        onClick={() => setOpen(!isOpen)}
      >
        Correct
      </Button>
      {isOpen && (
        <form
          aria-labelledby={titleId}
          onSubmit={save}
          className="flex w-full flex-col gap-3 rounded-2xl border-2 border-line bg-card p-3"
        >
          <p id={titleId} className="text-soft">
            {describeRow(sheet, at.row)}
          </p>
          <FieldRow>
            {cellLabels(sheet, cells).map(([column, label]) => (
              <TextField
                key={column}
                name={`${column}`}
                label={label}
                autoFocus={column === faulty}
                defaultValue={cells[column]?.replace(/\n/g, ', ')}
              />
            ))}
          </FieldRow>
          <div className="flex flex-wrap gap-x-4">
            <Button look="small" type="submit">
              Use this
            </Button>
            <Button look="quiet" onClick={() => finish({ leftOut: true })}>
              Leave this row out
            </Button>
          </div>
        </form>
      )}
    </>
  )
}
