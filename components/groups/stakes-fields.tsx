'use client'

import { type ReactNode, useState } from 'react'
import { PresetChoices } from '@/components/house-rules/preset-choices'
import { TextField } from '@/components/ui/fields'
import type { Option } from '@/components/ui/options'
import { Choices } from '@/components/ui/ticks'
import { LIMITS } from '@/lib/base/settings/limits'
import { parseMoney } from '@/lib/base/text/money'
import { PRESET_IDS, type PresetId, PRESETS } from '@/lib/bunco/presets'
import type { PrizePlan } from '@/lib/bunco/prizes'
import { hasBuyIn, planFor, type Stakes } from '@/lib/bunco/stakes'
import { describeForEleven } from '@/lib/features/house-rules/words'

const OPTIONS: (Option & { value: Stakes })[] = [
  { value: 'cash', label: 'Cash' },
  { value: 'hostess-gifts', label: 'Gifts that the hostess buys' },
  { value: 'hostess-keeps', label: 'The hostess keeps the buy-ins, for food and gifts' },
  { value: 'own-gifts', label: 'Gifts that everyone brings' },
  { value: 'fun', label: 'Just for fun' },
]

const USUAL = { preset: PRESET_IDS[0] as PresetId, stakes: 'cash' as Stakes, buyIn: '5' }

function whereItGoes(stakes: Stakes, plan: PrizePlan, currency: string): string {
  if (stakes === 'cash') return plan.buyIn > 0 ? describeForEleven(plan, currency) : ''
  return stakes === 'hostess-gifts'
    ? 'The hostess is paid back from this for the gifts.'
    : 'It all goes to the hostess.'
}

/** How the group plays and what for, with what that comes to. */
export function StakesFields({ currency }: { currency: string }): ReactNode {
  const [chosen, setChosen] = useState(USUAL)
  const { preset, stakes } = chosen
  const buyIn = Math.min(parseMoney(chosen.buyIn, currency) ?? 0, LIMITS.amount)
  const plan = planFor(PRESETS[preset].prizePlan, stakes, buyIn)
  return (
    <div
      className="flex flex-col gap-5"
      onChange={({ target }) =>
        target instanceof HTMLInputElement && setChosen({ ...chosen, [target.name]: target.value })
      }
    >
      <PresetChoices label="Which is closest to how you play?" />
      <Choices name="stakes" label="What do you play for?" options={OPTIONS} defaultValue={USUAL.stakes} />
      {hasBuyIn(stakes) && (
        <TextField
          name="buyIn"
          label="How much does each put in?"
          inputMode="decimal"
          defaultValue={chosen.buyIn}
          hint={<span role="status">{whereItGoes(stakes, plan, currency)}</span>}
        />
      )}
    </div>
  )
}
