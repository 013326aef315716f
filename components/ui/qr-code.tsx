import QRCode from 'qrcode'
import type { ReactNode } from 'react'

export async function QrCode({ text, label }: { text: string; label: string }): Promise<ReactNode> {
  const svg = await QRCode.toString(text, { type: 'svg', margin: 3 })
  return (
    <div
      role="img"
      aria-label={label}
      className="mx-auto w-full max-w-72 overflow-hidden rounded-2xl"
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  )
}
