'use client'

import { Check, Copy, Mail as MailIcon, MessageCircle, Share } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { dialable, mailtoLink } from '@/lib/base/text/contact'
import { useBrowserValue, useHydrated } from './browser-value'
import { Button, buttonClass } from './button'

/** Plain-http wifi has no `navigator.clipboard`, but still has the old command. */
async function copy(text: string): Promise<boolean> {
  if (
    await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    )
  )
    return true
  const focused = document.activeElement
  const holder = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'fixed top-0 opacity-0',
  })
  document.body.append(holder)
  holder.select()
  const copied = document.execCommand('copy')
  holder.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return copied
}

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false)
  async function copyText(): Promise<void> {
    if (!(await copy(text))) return void window.prompt('Copy this:', text)
    setCopied(true)
    setTimeout(() => setCopied(false), 2500)
  }
  return (
    <Button
      look="small"
      onClick={copyText}
      disabled={!useHydrated()}
      aria-label={copied ? undefined : label}
      aria-live="polite"
    >
      {copied ? <Check /> : <Copy />}
      {copied ? 'Copied' : 'Copy'}
    </Button>
  )
}

/** Opens the phone's own messages with the text written. `?&` is the one spelling that both kinds of phone accept. */
export function TextButton({
  phones = [],
  message,
  label,
  look = 'small',
}: {
  look?: 'small' | 'primary'
  phones?: (string | null)[]
  message: string
  label: string
}): ReactNode {
  const numbers = phones.flatMap((phone) => (phone ? dialable(phone) : []))
  // An iPhone takes only the first of several numbers unless they are given its own way.
  const isApple = useBrowserValue(() => /iPhone|iPad|Mac/.test(navigator.userAgent), false)
  const to = isApple && numbers.length > 1 ? `/open?addresses=${numbers.join()}&` : `${numbers.join()}?&`
  return (
    <a href={`sms:${to}body=${encodeURIComponent(message)}`} aria-label={label} className={buttonClass(look)}>
      <MessageCircle /> {look === 'primary' ? label : 'Text'}
    </a>
  )
}

export function MailButton({
  emails,
  subject,
  message,
  label,
}: {
  emails: (string | null)[]
  subject: string
  message: string
  label: string
}): ReactNode {
  const query = `subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(message)}`
  return (
    <a
      href={`${mailtoLink(emails.filter((email) => email !== null))}?${query}`}
      aria-label={label}
      className={buttonClass('small')}
    >
      <MailIcon /> E-mail
    </a>
  )
}

/** The phone's own share sheet, where the browser has one. */
export function ShareButton({ message }: { message: string }): ReactNode {
  // Closing the sheet without choosing is reported as an error.
  const share = (): void => void navigator.share({ text: message }).catch(() => {})
  return (
    useBrowserValue(() => 'share' in navigator, false) && (
      <Button look="small" onClick={share}>
        <Share /> Share
      </Button>
    )
  )
}
