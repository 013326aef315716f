'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Row, Rows } from '@/components/ui/rows'
import { counted } from '@/lib/base/text/words'
import type { RowAt } from '@/lib/features/imports/corrections'
import { describeRow } from '@/lib/features/imports/findings'
import type { ImportPlan } from '@/lib/features/imports/plan'
import type { PreviewProps } from './import-choices'
import { RowCorrector } from './row-corrector'

type FileRow = { at: RowAt; place: string; text: string }

const ROWS_AT_FIRST = 20

function filledRows({ sheets }: ImportPlan): FileRow[] {
  return sheets.flatMap((shown, sheet) =>
    shown.rows.flatMap((cells, row) => {
      const text = cells.filter(Boolean).join(', ').slice(0, 120)
      return text.trim() ? { at: { sheet, row }, place: describeRow(shown, row), text } : []
    }),
  )
}

/** Titles and headings can be corrected here too, and a row that was left out can be put back. */
export function FileRows(props: PreviewProps): ReactNode {
  const { plan, correct } = props
  const [shown, setShown] = useState(ROWS_AT_FIRST)
  const rows = filledRows(plan)
  const leftOut = rows.filter(({ at }) => plan.sheets[at.sheet]?.leftOut.includes(at.row))
  return (
    <>
      {leftOut.length > 0 && (
        <div>
          <h3 className="text-lg">{counted(leftOut.length, 'row')} left out</h3>
          <Rows>
            {leftOut.map(({ at, place, text }) => (
              <Row key={place} title={place} detail={text}>
                <Button
                  look="quiet"
                  aria-label={`Put back ${place}`}
                  onClick={() => correct(at, { leftOut: false })}
                >
                  Put back
                </Button>
              </Row>
            ))}
          </Rows>
        </div>
      )}
      {rows.length > 0 && (
        <Disclosure summary="Correct any row of the file">
          <Rows>
            {rows.slice(0, shown).map(({ at, place, text }) => (
              <Row key={place} title={place} detail={text}>
                <RowCorrector {...props} at={at} what={`${place} of the file`} />
              </Row>
            ))}
          </Rows>
          {rows.length > shown && (
            <Button look="small" onClick={() => setShown(3 * shown)}>
              Show more rows
            </Button>
          )}
        </Disclosure>
      )}
    </>
  )
}
