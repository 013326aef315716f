import type { ReactNode } from 'react'
import { SURFACE } from '@/components/ui/card'
import { ThreeDice } from '@/components/ui/die'

type Props = {
  /** The small line over the title. */
  above?: string
  title: string
  lead?: ReactNode
  /** Takes the place of the dice and the title, and has its own `h1`. */
  banner?: ReactNode
  children?: ReactNode
}

/** The frame of every page outside a group. */
export function StandalonePage({ above = 'Head Table', title, lead, banner, children }: Props): ReactNode {
  return (
    <main className="flex grow items-start justify-center pips px-3 py-6 sm:items-center sm:py-12">
      <title>{`${title} · Head Table`}</title>
      <div className={`${SURFACE} flex w-full max-w-lg flex-col gap-5 overflow-hidden px-4 py-7 sm:p-9`}>
        <header className="flex flex-col gap-2 text-center">
          {banner ?? (
            <>
              <ThreeDice />
              <p className="text-sm font-bold tracking-[0.2em] text-berry uppercase">{above}</p>
              <h1 className="text-3xl">{title}</h1>
            </>
          )}
          {lead && <p className="text-balance text-soft">{lead}</p>}
        </header>
        {children}
      </div>
    </main>
  )
}
