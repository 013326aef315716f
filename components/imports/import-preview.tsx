'use client'

import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { formatDate } from '@/lib/base/text/dates'
import { describeRow } from '@/lib/features/imports/findings'
import { FileRows } from './file-rows'
import { ColumnChoices, type PreviewProps } from './import-choices'
import { NameChoices } from './name-choices'
import { PreviewNights } from './preview-nights'
import { corrected, RowCorrector } from './row-corrector'

/** Something that the reader has said, with the way to mend the row that it is about. */
function Remark({
  words,
  children,
  ...props
}: PreviewProps & { words: string; children?: ReactNode }): ReactNode {
  const at = props.plan.places[words]
  const sheet = at && props.plan.sheets[at.sheet]
  return (
    <>
      <p>{words}</p>
      <div className="flex w-full flex-wrap gap-x-4 gap-y-2 empty:hidden">
        {children}
        {sheet && <RowCorrector {...props} at={at} what={describeRow(sheet, at.row)} />}
      </div>
    </>
  )
}

export function ImportPreview(props: PreviewProps): ReactNode {
  const {
    kind,
    plan: { problems, questions, notes, places, ambiguous, nights, names },
    choices,
    onChange,
  } = props
  function answer(remark: string, words: string, leftOut: boolean): ReactNode {
    const at = places[remark]
    return (
      at && (
        <button
          type="button"
          onClick={() => onChange(corrected(choices, at, { leftOut }))}
          className={buttonClass('quiet')}
        >
          {words}
        </button>
      )
    )
  }
  return (
    <>
      <div role="alert" className="flex flex-col gap-2 empty:hidden">
        {problems.map((problem) => (
          <Notice key={problem} tone="problem">
            <Remark {...props} words={problem} />
          </Notice>
        ))}
        {problems.length > 0 && (
          <p>Nothing has been imported. Correct it here, or mend the file and choose it again.</p>
        )}
        {questions.map((question) => (
          <Notice key={question} tone="warning">
            <Remark {...props} words={question}>
              <button
                type="button"
                onClick={() => onChange({ ...choices, settled: [...(choices.settled ?? []), question] })}
                className={buttonClass('secondary')}
              >
                Yes, that’s right
              </button>
              {question.endsWith('name?') && answer(question, 'No, leave it out', true)}
            </Remark>
          </Notice>
        ))}
      </div>
      {ambiguous && (
        <Notice tone="warning">
          <p>{ambiguous.cell}. Which day is that?</p>
          {Object.entries(ambiguous.readings).map(([dates, date]) => (
            <button
              key={dates}
              type="button"
              onClick={() => onChange({ ...choices, dates })}
              className={buttonClass('secondary')}
            >
              {date && formatDate(date, 'full')}
            </button>
          ))}
        </Notice>
      )}
      {notes.map((note) => (
        <Notice key={note}>
          <Remark {...props} words={note}>
            {kind === 'people' && /^[^:]+ is left out:/.test(note) && answer(note, 'This is a player', false)}
          </Remark>
        </Notice>
      ))}
      <ColumnChoices {...props} />
      <FileRows {...props} />
      {nights.length > 0 && <PreviewNights {...props} />}
      {names.length > 0 && (
        <>
          <h3 className="text-lg">Who is who</h3>
          <NameChoices {...props} />
        </>
      )}
    </>
  )
}
