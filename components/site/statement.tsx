import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { runtime } from '@/lib/base/runtime/runtime'
import { StandalonePage } from './standalone-page'

/** `parts` are paragraphs by heading. */
type Props = { title: string; parts: Record<string, string>; children?: ReactNode }

/** A page of what the site promises, which anyone can read. */
export function Statement({ title, parts, children }: Props): ReactNode {
  const from = runtime().settings.mail?.from
  return (
    <StandalonePage title={title}>
      {Object.entries(parts).map(([heading, words]) => (
        <section key={heading} className="flex flex-col gap-1">
          <h2 className="text-xl">{heading}</h2>
          <p>{words}</p>
        </section>
      ))}
      {from && <p className="wrap-anywhere">To reach whoever runs this site, write to {from}.</p>}
      {children}
      <ButtonLink look="quiet" href="/">
        Home
      </ButtonLink>
    </StandalonePage>
  )
}
