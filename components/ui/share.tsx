'use client'

import { Check, Copy, MessageCircle } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { dialable } from '@/lib/text/contact'
import { buttonClass } from './button'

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
    <button
      type="button"
      onClick={copyText}
      aria-label={copied ? undefined : label}
      aria-live="polite"
      className={buttonClass('small')}
    >
      {copied ? <Check /> : <Copy />}
      {copied ? 'Copied' : 'Copy'}
    </button>
  )
}

/** Opens the phone's own messages with the text written. `?&` is the one spelling that both kinds of phone accept. */
export function TextButton({
  phone,
  message,
  label,
}: {
  phone?: string | null
  message: string
  label: string
}): ReactNode {
  return (
    <a
      href={`sms:${dialable(phone ?? '')}?&body=${encodeURIComponent(message)}`}
      aria-label={label}
      className={buttonClass('small')}
    >
      <MessageCircle />
      Text
    </a>
  )
}
