import type { ReactNode } from 'react'
import { WEB_ADDRESS, WithLinks } from '@/components/ui/with-links'
import type { Venue } from '@/lib/core/records/night'

/** Only the place goes to the map, since directions would confuse it. */
export function Place({ venue: { place, directions } }: { venue: Venue }): ReactNode {
  const map = `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`
  return (
    <>
      {WEB_ADDRESS.test(place) ? (
        <WithLinks text={place} />
      ) : (
        place && (
          <a href={map} rel="noreferrer" target="_blank" className="text-link">
            {place}
            <span className="sr-only"> (map)</span>
          </a>
        )
      )}
      {directions && (
        <span className="block text-soft">
          <WithLinks text={directions} />
        </span>
      )}
    </>
  )
}
