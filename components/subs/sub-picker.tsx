import type { ReactNode } from 'react'
import { Checkboxes } from '@/components/ui/ticks'
import type { Person } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import { attendeeOf, hasSaidNo, type NightRecord } from '@/lib/core/records/night'
import type { SubRecord } from '@/lib/features/subs/queries'
import { describePlaying } from '@/lib/features/subs/words'

type Props = { night: NightRecord; subs: (Person | SubRecord)[] }

/** Everyone who might say yes starts ticked. */
export function SubPicker({ night, subs, asked = [] }: Props & { asked?: string[] }): ReactNode {
  const playing = subs.filter(({ id }) => attendeeOf(night, id))
  const free = subs.filter((sub) => !playing.includes(sub))
  const hint = (sub: Person | SubRecord): string =>
    [
      hasSaidNo(night, sub) ? 'Said no' : asked.includes(sub.id) && 'Asked',
      'nights' in sub && describePlaying(sub),
    ]
      .filter(Boolean)
      .join(' · ')
  return (
    <div className="flex flex-col gap-2">
      {free.length > 0 ? (
        <Checkboxes
          name="subs"
          label="Whom shall we ask?"
          options={free.map((sub) => ({ value: sub.id, label: sub.name, hint: hint(sub) }))}
          ticked={free.filter((sub) => !hasSaidNo(night, sub)).map(({ id }) => id)}
        />
      ) : (
        <p>Nobody on the sub list is free, but you can send the message to any friend.</p>
      )}
      {playing.length > 0 && <p className="text-soft">Already playing: {namesOf(playing)}.</p>}
    </div>
  )
}
