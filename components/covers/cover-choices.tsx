import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Radio } from '@/components/ui/ticks'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { COVER_NAMES, type CoverName, COVERS, suggestedCover } from '@/lib/features/covers/covers'
import { coverPicture } from '@/lib/features/covers/drawings'

function Choice({ value, name, label }: { value: string; name: CoverName; label: string }): ReactNode {
  return (
    <label className="flex cursor-pointer flex-col gap-1 rounded-2xl border-2 border-line p-1 has-checked:border-berry has-checked:bg-blush">
      <span
        className="block aspect-2/1 rounded-xl bg-cover"
        style={{ backgroundImage: `url("${coverPicture(name).src}")` }}
      />
      <span className="flex items-center gap-1.5 px-1 text-sm leading-tight font-semibold">
        <Radio
          name="cover"
          value={value}
          defaultChecked={value === ''}
          className="size-6 shrink-0 accent-berry"
        />
        {label}
      </span>
    </label>
  )
}

export function CoverChoices({
  night,
}: {
  night: Pick<NightSummary, 'date'> & Partial<NightSummary>
}): ReactNode {
  return (
    <Disclosure summary="Choose the cover">
      <fieldset className="grid min-w-0 grid-cols-[repeat(auto-fill,minmax(min(100%,7.5rem),1fr))] gap-2">
        <legend className="sr-only">The cover</legend>
        <Choice value="" name={suggestedCover(night)} label="To suit the theme" />
        {COVER_NAMES.map((name) => (
          <Choice key={name} value={name} name={name} label={COVERS[name].label} />
        ))}
      </fieldset>
    </Disclosure>
  )
}
