import { type ReactNode, useId } from 'react'
import { ThreeDice } from './die'

export const SURFACE = 'rounded-3xl border border-line bg-card shadow-card'

export function Card({
  title,
  action,
  children,
}: {
  title?: string
  action?: ReactNode
  children: ReactNode
}): ReactNode {
  const headingId = useId()
  return (
    <section
      aria-labelledby={title && headingId}
      className={`${SURFACE} flex flex-col gap-3 p-4 empty:hidden sm:p-6`}
    >
      {title && (
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
          <h2 id={headingId} className="text-xl">
            {title}
          </h2>
          {action}
        </div>
      )}
      {children}
    </section>
  )
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={`${SURFACE} flex flex-col items-center gap-4 px-5 py-8 text-center`}>
      <ThreeDice />
      <h2 className="text-2xl">{title}</h2>
      {children}
    </section>
  )
}
