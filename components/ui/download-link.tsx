'use client'

import { type MouseEvent, type ReactNode, useState } from 'react'
import { useOnIphoneHomeScreen } from './browser-value'

type Props = { href: string; className: string; children: ReactNode }

async function fileAt(href: string): Promise<File> {
  const response = await fetch(href, { redirect: 'error' })
  if (!response.ok) throw new Error(`${response.status}`)
  const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'bunco'
  const blob = await response.blob()
  return new File([blob], name, { type: blob.type.split(';')[0] })
}

/** On an iPhone's home screen a download opens a preview with no way out, so there the file goes to the share sheet. */
export function DownloadLink({ href, className, children }: Props): ReactNode {
  const isTrap = useOnIphoneHomeScreen()
  const [waiting, setWaiting] = useState<File>()
  const [note, setNote] = useState('')

  async function share(event: MouseEvent): Promise<void> {
    event.preventDefault()
    if (!navigator.share) return setNote('To save this, open the site in Safari.')
    setNote('Getting it…')
    const file = waiting ?? (await fileAt(href).catch(() => undefined))
    if (!file) return setNote('That didn’t come. Check your connection and try again.')
    // After a slow download the tap no longer counts, and the sheet needs another.
    const needsTap = await navigator.share({ files: [file] }).then(
      () => false,
      (error: unknown) => error instanceof DOMException && error.name === 'NotAllowedError',
    )
    setWaiting(needsTap ? file : undefined)
    setNote(needsTap ? 'It’s ready. Tap again to save it.' : '')
  }

  return (
    <>
      <a href={href} download onClick={isTrap ? share : undefined} className={className}>
        {children}
      </a>
      {isTrap && (
        <span role="status" className="block text-soft empty:absolute">
          {note}
        </span>
      )}
    </>
  )
}
