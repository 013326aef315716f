'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useRef, useState, useTransition } from 'react'
import { Button } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { TextArea } from '@/components/ui/fields'
import { FileField } from '@/components/ui/file-field'
import { Notice } from '@/components/ui/notice'
import { tooBig, upload } from '@/components/ui/upload'
import { SHEET_LIMIT } from '@/lib/base/settings/file-limits'
import type { ImportPlan } from '@/lib/features/imports/plan'
import type { Choices, ImportOptions } from '@/lib/features/imports/schema'
import { groupPath } from '@/lib/web/paths'
import type { PreviewProps } from './import-choices'
import { ImportPreview } from './import-preview'
import { withoutPhotos } from './without-photos'

type Answer = { plan?: ImportPlan; done?: string; error?: string }

/** The file stays on the phone and is sent again with each correction, so nothing is stored until she says. */
export function Importer({ groupId, kind }: { groupId: string; kind: ImportOptions['kind'] }): ReactNode {
  const router = useRouter()
  const [file, setFile] = useState<File>()
  const [pasted, setPasted] = useState('')
  const [choices, setChoices] = useState<Choices>({})
  const [{ plan, done, error }, setAnswer] = useState<Answer>({})
  const [working, startWork] = useTransition()
  const latest = useRef(0)

  function send(content: File, chosen: Choices, confirmed = false): void {
    const turn = ++latest.current
    setFile(content)
    setChoices(chosen)
    const form = new FormData()
    form.set('file', content)
    form.set('options', JSON.stringify({ ...chosen, kind, confirmed }))
    startWork(async () => {
      const answer: Answer =
        tooBig(content, SHEET_LIMIT) ?? (await upload<Answer>(`/api${groupPath(groupId, 'import')}`, form))
      if (turn !== latest.current) return
      setAnswer(answer.error && content === file ? { plan, ...answer } : answer)
      if (answer.done) router.refresh()
    })
  }

  /** Her answers are kept for a file that she has mended. Its rows may have moved, so her corrections are not. */
  function take(chosen: File): void {
    const kept = chosen.name === file?.name ? { ...choices, corrections: [] } : {}
    startWork(async () => send(await withoutPhotos(chosen), kept))
  }

  const choose: PreviewProps['choose'] = (more) => file && send(file, { ...choices, ...more })
  const correct: PreviewProps['correct'] = ({ sheet, row }, change) =>
    choose({ corrections: [...(choices.corrections ?? []), { sheet, row, ...change }] })
  const isReady = plan && plan.problems.length + plan.questions.length === 0 && !plan.ambiguous
  return (
    <div className="flex flex-col gap-3">
      <FileField label={plan ? 'Choose another file' : 'Choose a file'} onFile={take} />
      <Disclosure summary="Or paste it">
        <TextArea
          name="pasted"
          label="Paste here"
          rows={6}
          onChange={({ target }) => setPasted(target.value)}
        />
        <Button look="secondary" onClick={() => send(new File([pasted], 'pasted'), {})}>
          Read it
        </Button>
      </Disclosure>
      {plan && <ImportPreview kind={kind} plan={plan} choices={choices} choose={choose} correct={correct} />}
      <div role="status" className="empty:absolute">
        {working ? (
          <Notice>Reading…</Notice>
        ) : (
          (error ?? done) && <Notice tone={error ? 'problem' : 'good'}>{error ?? done}</Notice>
        )}
      </div>
      {isReady && file && (
        <Button look="primary" disabled={working} onClick={() => send(file, choices, true)}>
          Import
        </Button>
      )}
    </div>
  )
}
