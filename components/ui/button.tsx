import type { ComponentProps, ReactNode } from 'react'
import { Link } from './link'

const LOOKS = {
  primary: 'min-h-12 bg-berry px-5 text-on-berry shadow-card hover:brightness-110',
  secondary: 'min-h-12 border-2 border-berry px-4 text-berry hover:bg-blush',
  small: 'min-h-11 bg-blush px-4 text-berry hover:brightness-95',
  chosen: 'min-h-11 bg-berry px-4 text-on-berry',
  quiet: 'min-h-11 min-w-11 text-berry underline underline-offset-3',
}

export type ButtonLook = keyof typeof LOOKS

export function buttonClass(look: ButtonLook): string {
  return `inline-flex items-center justify-center gap-2 rounded-3xl py-1.5 text-center leading-tight font-semibold transition disabled:cursor-default disabled:opacity-60 [&>svg]:size-5 [&>svg]:shrink-0 ${LOOKS[look]}`
}

/** For what the page's own script does. A button that sends a form is a `Submit`. */
export function Button({
  look = 'primary',
  className = '',
  ...button
}: ComponentProps<'button'> & { look?: ButtonLook }): ReactNode {
  return <button type="button" {...button} className={`${buttonClass(look)} ${className}`} />
}

export function ButtonLink({
  look = 'primary',
  href,
  children,
}: {
  look?: ButtonLook
  href: string
  children: ReactNode
}): ReactNode {
  return (
    <Link href={href} className={buttonClass(look)}>
      {children}
    </Link>
  )
}

/** Full width and stacked on a phone, side by side where there is room. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-3 empty:hidden sm:flex-row sm:flex-wrap sm:items-start">{children}</div>
  )
}
