import type { ReactNode } from 'react'
import { Choices } from '@/components/ui/ticks'
import { PRESET_IDS, PRESETS } from '@/lib/bunco/presets'
import { ROTATION_WORDS } from '@/lib/features/house-rules/words'
import { describeReward } from '@/lib/features/prizes/words'

/** With a `currency`, each prize has its amount. */
export function PresetChoices({ label, currency }: { label: string; currency?: string }): ReactNode {
  const options = PRESET_IDS.map((value) => {
    const { name, rules, prizePlan } = PRESETS[value]
    const prizes = prizePlan.prizes.map((prize) =>
      currency ? `${prize.name} ${describeReward(prize, currency)}` : prize.name,
    )
    const traveler =
      rules.traveler === 'none'
        ? ''
        : ` A toy, the ${rules.travelerName}, goes to whoever last rolled a Bunco.`
    return {
      value,
      label: name,
      hint: `${rules.rounds} rounds. ${ROTATION_WORDS[rules.rotation]}.${traveler} Prizes: ${prizes.join(', ')}.`,
    }
  })
  return <Choices name="preset" label={label} options={options} defaultValue={PRESET_IDS[0]} />
}
