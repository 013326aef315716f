import type { ReactNode } from 'react'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { formatDate } from '@/lib/base/text/dates'
import type { SeasonStandings } from '@/lib/features/standings/queries'
import { nightPath } from '@/lib/web/paths'

type ListProps = { nights: SeasonStandings['unclosed']; lead: string; tone?: 'warning' | 'info' }

function Listed({ nights, lead, tone = 'warning' }: ListProps): ReactNode {
  if (nights.length === 0) return null
  return (
    <Notice tone={tone}>
      <p>
        {lead}:{' '}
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

type Props = { standings: Pick<SeasonStandings, 'nights' | 'unclosed' | 'outsideSeasons' | 'withoutWins'> }

export function Uncounted({
  standings: { nights, unclosed, outsideSeasons, withoutWins },
}: Props): ReactNode {
  return (
    <>
      <Listed
        nights={unclosed}
        lead={`Not counted, because nobody has closed ${unclosed.length === 1 ? 'it' : 'them'}`}
      />
      <Listed
        nights={outsideSeasons}
        lead={`Not counted, because no season covers ${outsideSeasons.length === 1 ? 'its date' : 'their dates'}`}
      />
      {nights > 0 && withoutWins.length === nights ? (
        <Notice>No night has cards with wins, so the table counts who came and who won prizes.</Notice>
      ) : (
        <Listed
          tone="info"
          nights={withoutWins}
          lead="No cards with wins, so only who came and who won prizes count for"
        />
      )}
    </>
  )
}
