import { ChevronLeft, CircleHelp } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from './link'

export type Back = { href: string; label: string }

type PageProps = {
  title: string
  lead?: ReactNode
  icon?: ReactNode
  back?: Back
  action?: ReactNode
  /** A page of the manual, and its section: `rules#prizes`. */
  help?: string
  wide?: boolean
  /** Takes the place of the title on the page, and has its own `h1`. */
  banner?: ReactNode
  /** The title is only read out, where the page needs every line of the screen. */
  compact?: boolean
  children: ReactNode
}

export function Page({
  title,
  lead,
  icon,
  back,
  action,
  help,
  wide,
  banner,
  compact,
  children,
}: PageProps): ReactNode {
  return (
    <div
      className={`mx-auto flex w-full flex-col gap-5 print:block print:max-w-none ${wide ? 'max-w-5xl' : 'max-w-2xl'}`}
    >
      <title>{`${title} · Head Table`}</title>
      <header className={`flex flex-col gap-1 print:hidden ${compact ? '-mb-6' : ''}`}>
        {back && (
          <Link
            href={back.href}
            className="-mt-3 -ml-1 flex min-h-11 items-center self-start font-semibold text-berry"
          >
            <ChevronLeft className="size-5 shrink-0" />
            {back.label}
          </Link>
        )}
        {banner ?? (
          <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
            {icon}
            <div className="mr-auto flex min-w-0 flex-col gap-1">
              <h1 className={compact ? 'sr-only' : 'text-3xl sm:text-4xl'}>{title}</h1>
              {lead && <p className="text-soft">{lead}</p>}
            </div>
            {action}
          </div>
        )}
      </header>
      {children}
      {help && (
        <Link
          href={`/help/${help}`}
          className="flex min-h-11 items-center gap-2 self-center text-link print:hidden"
        >
          <CircleHelp className="size-5 shrink-0" />
          Help with this page
        </Link>
      )}
    </div>
  )
}

/** Side by side on a laptop, one after the other on a phone. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">{children}</div>
}

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-col gap-5 empty:hidden">{children}</div>
}
