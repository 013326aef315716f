'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { DATE_ORDERS } from '@/lib/base/spreadsheets/dates'
import { formatDate } from '@/lib/base/text/dates'
import { describeRow } from '@/lib/features/imports/findings'
import { FileRows } from './file-rows'
import { ColumnChoices, type PreviewProps } from './import-choices'
import { NameChoices } from './name-choices'
import { PreviewNights } from './preview-nights'
import { RowCorrector } from './row-corrector'

type RemarkProps = PreviewProps & { words: string; tone?: 'problem' | 'warning' }

/** Something that the reader has said, with the ways to answer it and to mend its row. A warning is a question. */
function Remark({ words, tone, ...props }: RemarkProps): ReactNode {
  const { kind, plan, choices, choose, correct } = props
  const at = plan.places[words]
  const sheet = at && plan.sheets[at.sheet]
  return (
    <Notice tone={tone}>
      <p>{words}</p>
      <div className="flex w-full flex-wrap gap-x-4 gap-y-2 empty:hidden">
        {tone === 'warning' && (
          <Button look="secondary" onClick={() => choose({ settled: [...(choices.settled ?? []), words] })}>
            Yes, that’s right
          </Button>
        )}
        {at?.offer === 'leave-out' && (
          <Button look="quiet" onClick={() => correct(at, { leftOut: true })}>
            No, leave it out
          </Button>
        )}
        {at?.offer === 'keep' && kind === 'people' && (
          <Button look="quiet" onClick={() => correct(at, { leftOut: false })}>
            This is a player
          </Button>
        )}
        {sheet && <RowCorrector {...props} at={at} what={describeRow(sheet, at.row)} />}
      </div>
    </Notice>
  )
}

export function ImportPreview(props: PreviewProps): ReactNode {
  const { problems, questions, notes, ambiguous, nights, names } = props.plan
  const remarks = (all: string[], tone?: RemarkProps['tone']): ReactNode =>
    all.map((words) => <Remark key={words} {...props} words={words} tone={tone} />)
  return (
    <>
      <div role="alert" className="flex flex-col gap-2 empty:hidden">
        {remarks(problems, 'problem')}
        {problems.length > 0 && (
          <p>Nothing has been imported. Correct it here, or mend the file and choose it again.</p>
        )}
        {remarks(questions, 'warning')}
      </div>
      {ambiguous && (
        <Notice tone="warning">
          <p>{ambiguous.cell}. Which day is that?</p>
          {DATE_ORDERS.map((dates) => (
            <Button key={dates} look="secondary" onClick={() => props.choose({ dates })}>
              {ambiguous.readings[dates] && formatDate(ambiguous.readings[dates], 'full')}
            </Button>
          ))}
        </Notice>
      )}
      {remarks(notes)}
      <ColumnChoices {...props} />
      <FileRows {...props} />
      {nights.length > 0 && <PreviewNights {...props} />}
      {names.length > 0 && <NameChoices {...props} />}
    </>
  )
}
