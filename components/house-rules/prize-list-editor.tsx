'use client'

import { Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { useForm } from '@/components/ui/form'
import { type FormValues, rowsOf } from '@/lib/base/forms/form-values'
import { randomId } from '@/lib/base/forms/random-id'
import { type Reward, REWARDS } from '@/lib/bunco/prizes'
import { PrizeFields, type PrizeRow } from './prize-fields'

const ALL_OF: Record<Reward, string> = { cash: 'Cash', 'gift-card': 'Gift cards', gift: 'Gifts' }

function prizesIn(values: FormValues = {}): PrizeRow[] {
  return rowsOf(values).map((row) => ({
    id: row.replace('prizes.', ''),
    reward: values[`${row}.reward`] as Reward,
  }))
}

/** With no `currency`, every prize is a gift that costs nothing. */
export function PrizeListEditor({ currency }: { currency?: string }): ReactNode {
  const { values } = useForm()
  const [prizes, setPrizes] = useState(() => prizesIn(values))

  function add(): void {
    const reward = prizes.at(-1)?.reward ?? (currency ? 'cash' : 'gift')
    setPrizes([...prizes, { id: `p${randomId()}`, reward }])
  }

  return (
    <>
      {currency && (
        <div role="group" aria-label="Make every prize" className="flex flex-wrap items-center gap-2">
          <span className="w-full font-semibold sm:w-auto">Make every prize</span>
          {REWARDS.map((reward) => (
            <Button
              key={reward}
              look="small"
              aria-pressed={prizes.length > 0 && prizes.every((prize) => prize.reward === reward)}
              onClick={() => setPrizes(prizes.map((prize) => ({ ...prize, reward })))}
              className="aria-pressed:bg-berry aria-pressed:text-on-berry"
            >
              {ALL_OF[reward]}
            </Button>
          ))}
        </div>
      )}
      {prizes.map((prize, index) => (
        <PrizeFields
          key={prize.id}
          prize={prize}
          place={index + 1}
          isLast={index === prizes.length - 1}
          currency={currency}
          onReward={(reward) =>
            setPrizes(prizes.map((other) => (other === prize ? { ...prize, reward } : other)))
          }
          onMove={(by) =>
            setPrizes(
              prizes.map((other, place) =>
                place === index + by ? prize : place === index ? (prizes[index + by] ?? prize) : other,
              ),
            )
          }
          onRemove={() => setPrizes(prizes.filter((other) => other !== prize))}
        />
      ))}
      <Button look="secondary" onClick={add}>
        <Plus />
        Add a prize
      </Button>
    </>
  )
}
