'use client'

import { type FormEvent, type ReactNode, useState, useTransition } from 'react'
import type { Question } from '@/lib/base/forms/question'
import type { SizeLimit } from '@/lib/base/settings/file-limits'
import { groupPath } from '@/lib/web/paths'
import { AS_TYPED } from './as-typed'
import { Button, buttonClass, ButtonRow } from './button'
import { TextField } from './fields'
import { FileField } from './file-field'
import { Notice } from './notice'
import { tooBig, upload } from './upload'

type Props = { label: string; url: string; limit: SizeLimit; question?: Question }
type Answer = { groupId: string } | { goTo: string }

const AGE_FILE_START = 'age-encryption.org/'

/** Asks for the key of a file that is encrypted, and any `question`. Then goes on to what the file became. */
export function Restorer({ label, url, limit, question }: Props): ReactNode {
  const [waiting, setWaiting] = useState<{ file: File; needsKey: boolean }>()
  const [key, setKey] = useState('')
  const [error, setError] = useState<string>()
  const [working, startWork] = useTransition()

  function restore(file: File, needsKey: boolean): void {
    // A header takes only plain characters.
    const headers = needsKey ? { 'x-backup-key': encodeURIComponent(key) } : undefined
    startWork(async () => {
      const answer = await upload<Answer>(url, file, headers)
      if (!('error' in answer))
        return location.assign(location.origin + ('goTo' in answer ? answer.goTo : groupPath(answer.groupId)))
      setError(answer.error)
      if (!needsKey) setWaiting(undefined)
    })
  }

  async function choose(file: File): Promise<void> {
    const refusal = tooBig(file, limit)
    setError(refusal?.error)
    if (refusal) return
    const needsKey = (await file.slice(0, AGE_FILE_START.length).text()) === AGE_FILE_START
    if (needsKey || question) setWaiting({ file, needsKey })
    else restore(file, needsKey)
  }

  function goAhead(event: FormEvent): void {
    event.preventDefault()
    if (waiting) restore(waiting.file, waiting.needsKey)
  }

  return (
    <>
      {!working && !waiting && <FileField label={label} onFile={choose} />}
      {!working && waiting && (
        <form onSubmit={goAhead} className="flex flex-col gap-3">
          <p className="wrap-anywhere text-soft">You chose {waiting.file.name}.</p>
          {question && (
            <Notice tone="warning">
              <p className="font-semibold">{question.title}</p>
              {question.consequences.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </Notice>
          )}
          {waiting.needsKey && (
            <TextField
              name=""
              label="The backup key for this file"
              hint="It is on your recovery sheet."
              value={key}
              onChange={({ target }) => setKey(target.value)}
              {...AS_TYPED}
            />
          )}
          <ButtonRow>
            <button className={buttonClass('primary')}>{question?.yes ?? 'Restore it'}</button>
            <Button look="secondary" autoFocus={!waiting.needsKey} onClick={() => setWaiting(undefined)}>
              No, go back
            </Button>
          </ButtonRow>
        </form>
      )}
      <div role="status">
        {working ? (
          <Notice>Restoring… A large file takes a few minutes, so keep this page open.</Notice>
        ) : (
          error && <Notice tone="problem">{error}</Notice>
        )}
      </div>
    </>
  )
}
