import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { groupPath, nightPath } from '@/lib/site/paths'
import type { SeasonStandings } from '@/lib/standings/queries'
import { formatDate } from '@/lib/text/dates'

type Props = { standings: SeasonStandings }

export function SeasonPicker({
  groupId,
  standings: { season, seasons },
}: Props & { groupId: string }): ReactNode {
  if (seasons.length < 2) return null
  return (
    <nav aria-label="Seasons" className="flex flex-wrap gap-2">
      {seasons.map(({ id, name }) => (
        <Link
          key={id}
          href={groupPath(groupId, `standings?season=${id}`)}
          aria-current={id === season.id ? 'page' : undefined}
          className={`${buttonClass('small')} aria-[current]:bg-berry aria-[current]:text-on-berry`}
        >
          {name}
        </Link>
      ))}
    </nav>
  )
}

function Uncounted({ nights, why }: { nights: SeasonStandings['unclosed']; why: string }): ReactNode {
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

export function StandingsNotes({
  standings: { season, awaited, unclosed, outsideSeasons },
}: Props): ReactNode {
  return (
    <>
      {awaited && (
        <Notice>
          {awaited.name} has no results yet, so this is {season.name}.
        </Notice>
      )}
      <Uncounted nights={unclosed} why={`nobody has closed ${unclosed.length === 1 ? 'it' : 'them'}`} />
      <Uncounted
        nights={outsideSeasons}
        why={`no season covers ${outsideSeasons.length === 1 ? 'its date' : 'their dates'}`}
      />
    </>
  )
}
