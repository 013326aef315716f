import type { ReactNode } from 'react'

/** A full stop or a bracket after an address belongs to the sentence. */
export const WEB_ADDRESS = /\b((?:https?:\/\/|www\.)[^\s<>"]*[^\s<>".,;:!?)’”])/i

/** Someone's own words, in which a web address can be tapped. */
export function WithLinks({ text }: { text: string }): ReactNode {
  return text.split(WEB_ADDRESS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a
        key={index}
        href={/^www\./i.test(part) ? `https://${part}` : part}
        rel="noreferrer"
        target="_blank"
        className="text-link wrap-anywhere"
      >
        {part}
      </a>
    ),
  )
}
