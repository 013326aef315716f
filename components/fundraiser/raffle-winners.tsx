import type { ReactNode } from 'react'
import { Row, Rows } from '@/components/ui/rows'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { listDraws } from '@/lib/features/fundraiser/raffle'

export async function RaffleWinners({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'see-night')
  const won = access ? (await listDraws(access)).filter(({ hadLeft }) => !hadLeft).reverse() : []
  return (
    won.length > 0 && (
      <section aria-label="Raffle winners" className="flex flex-col gap-1">
        <h2 className="text-lg">Raffle winners</h2>
        <Rows>
          {won.map(({ id, prize, winner }) => (
            <Row key={id} title={winner.name} detail={prize} />
          ))}
        </Rows>
      </section>
    )
  )
}
