import { ExternalLink } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { CopyButton } from '@/components/ui/share'
import type { WayToPay } from '@/lib/features/paying/apps'

const NEW_TAB = { target: '_blank', rel: 'noreferrer' }

function AppLink({ way: { label, href, website } }: { way: WayToPay }): ReactNode {
  if (!href) return null
  return (
    <div className="flex flex-wrap items-center gap-x-4">
      {/* A link straight into an app would leave a new tab empty. */}
      <a href={href} {...(!website && NEW_TAB)} className={buttonClass('small')}>
        <ExternalLink /> Pay with {label}
      </a>
      {website && (
        <a href={website} {...NEW_TAB} className="flex min-h-11 items-center text-link">
          No app? Use {label}’s website
        </a>
      )}
    </div>
  )
}

function ToCopy({ label, text, what }: { label: string; text: string; what: string }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-2">
      <p className="min-w-0 wrap-anywhere">
        <span className="text-soft">{label}:</span> {text}
      </p>
      <div className="shrink-0">
        <CopyButton text={text} label={`Copy ${what}`} />
      </div>
    </div>
  )
}

/** The apps don't promise that their links work, so what the payer would type into one is always shown too. */
export function PayLinks({ ways }: { ways: WayToPay[] }): ReactNode {
  if (!ways[0]) return null
  return (
    <div className="flex flex-col gap-2">
      {ways.map((way) => (
        <AppLink key={way.label} way={way} />
      ))}
      {ways.map(({ label, name }) => (
        <ToCopy key={label} label={label} text={name} what={`her ${label} name`} />
      ))}
      <ToCopy label="Amount" text={ways[0].amount} what="the amount" />
    </div>
  )
}
