import type { ReactNode } from 'react'
import { TableScorer } from '@/components/play/table-scorer'
import { Page } from '@/components/ui/page'
import { allowedAt } from '@/lib/core/access/access'
import { attendeeOf } from '@/lib/core/records/night'
import { readPlayView } from '@/lib/features/play/queries'
import { nightPage, type NightPageProps, type QueryProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function PlayPage(props: NightPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'score-table')
  const query = await props.searchParams
  const runsGame = allowedAt(viewer, night, 'record-night') !== null
  const earlier = runsGame && /^[1-9]\d?$/.test(`${query.round}`) ? Number(query.round) : undefined
  const table = earlier ? 'all' : /^(\d+|all)$/.exec(`${query.table}`)?.[0]
  const playerId = attendeeOf(night, access.playerId)?.player.id
  return (
    <Page
      wide={table === 'all' || !playerId}
      title={earlier ? `Correct round ${earlier}` : 'At the table'}
      compact={!earlier}
      lead={earlier && 'This changes the cards. Everyone stays where she really sat.'}
      back={
        earlier
          ? { href: nightPath(night, 'tables'), label: 'Run the game' }
          : { href: nightPath(night), label: 'The night' }
      }
    >
      <TableScorer
        key={earlier}
        initial={await readPlayView(access, earlier)}
        playerId={playerId}
        startAt={table}
        pinned={earlier !== undefined}
        runsGame={runsGame}
      />
    </Page>
  )
}
