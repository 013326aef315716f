import type { ReactNode } from 'react'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { nightPath } from '@/lib/site/paths'
import type { SeasonStandings } from '@/lib/standings/queries'
import { formatDate } from '@/lib/text/dates'

type Nights = SeasonStandings['unclosed']

function Because({ nights, why }: { nights: Nights; why: string }): ReactNode {
  if (nights.length === 0) return null
  return (
    <Notice tone="warning">
      <p>
        Not counted, because {why}:{' '}
        {nights.map((night, index) => (
          <span key={night.id}>
            {index > 0 && '; '}
            <Link href={nightPath(night)} className="text-link">
              {formatDate(night.date, 'short')}
            </Link>
          </span>
        ))}
      </p>
    </Notice>
  )
}

export function Uncounted({
  nights: { unclosed, outsideSeasons },
}: {
  nights: { unclosed: Nights; outsideSeasons: Nights }
}): ReactNode {
  return (
    <>
      <Because nights={unclosed} why={`nobody has closed ${unclosed.length === 1 ? 'it' : 'them'}`} />
      <Because
        nights={outsideSeasons}
        why={`no season covers ${outsideSeasons.length === 1 ? 'its date' : 'their dates'}`}
      />
    </>
  )
}
