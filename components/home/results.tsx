import { Crown } from 'lucide-react'
import type { ReactNode } from 'react'
import { Photo } from '@/components/photos/photo'
import { PrizeList } from '@/components/prizes/prize-list'
import { Podium } from '@/components/standings/podium'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { formatDate } from '@/lib/base/text/dates'
import { podiumOf } from '@/lib/bunco/story'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { hasEnded } from '@/lib/core/records/season-result'
import { findPhoto } from '@/lib/features/photos/queries'
import type { SeasonStandings } from '@/lib/features/standings/queries'
import { groupPath, nightPath } from '@/lib/web/paths'

export async function LastNight({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'keep-photo')
  const photo = access && (await findPhoto(access))
  const { outcomes } = settlementOf(night)
  return (
    <Card title={`${outcomes.length > 0 ? 'Winners' : 'Played'} on ${formatDate(night.date, 'short')}`}>
      {photo && <Photo photo={photo} />}
      {outcomes.length > 0 && <PrizeList night={night} outcomes={outcomes} />}
      <ButtonLink look="secondary" href={nightPath(night)}>
        {access ? 'The cards, the photo and the recap' : 'See everyone’s card'}
      </ButtonLink>
    </Card>
  )
}

export function Leaders({ viewer, standings }: { viewer: Viewer; standings: SeasonStandings }): ReactNode {
  const { season, members } = standings
  if (podiumOf(members).length === 0) return null
  return (
    <Card title={`${season.name} standings`}>
      <Podium members={members} rankBy={season.rankBy} />
      {hasEnded(season, viewer.group.today) && (
        <ButtonLink look="secondary" href={groupPath(viewer.group.id, `seasons/${season.id}`)}>
          <Crown /> The year in review
        </ButtonLink>
      )}
    </Card>
  )
}
