'use client'

import { type ReactNode, useId, useState } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { CONTROL } from '@/components/ui/fields'
import { CopyButton, MailButton, ShareButton, TextButton } from '@/components/ui/share'

type Props = {
  message: string
  preview: string
  phones: (string | null)[]
  emails: (string | null)[]
  children: ReactNode
}

/** The sender's own line goes first, so that the message still ends with its link. `children` say whom it is for. */
export function EditableMessage({ message, preview, phones, emails, children }: Props): ReactNode {
  const [line, setLine] = useState('')
  const id = useId()
  const withLine = (words: string): string => `${line.trim()}\n${words}`.trimStart()
  return (
    <>
      <blockquote className="rounded-3xl rounded-bl-md bg-mint px-4 py-3 whitespace-pre-line">
        {withLine(preview)}
      </blockquote>
      {children}
      <TextButton look="primary" phones={phones} message={withLine(message)} label="Text this message" />
      <div className="flex flex-wrap gap-1.5 *:grow *:px-3">
        <ShareButton message={withLine(message)} />
        <MailButton emails={emails} subject="Bunco" message={withLine(message)} label="E-mail this message" />
        <CopyButton text={withLine(message)} label="Copy this message" />
      </div>
      <Disclosure summary="Add a line">
        <label htmlFor={id} className="sr-only">
          Your own line
        </label>
        <textarea
          id={id}
          rows={2}
          value={line}
          onChange={({ target }) => setLine(target.value)}
          className={`${CONTROL} px-3 py-2`}
        />
      </Disclosure>
    </>
  )
}
