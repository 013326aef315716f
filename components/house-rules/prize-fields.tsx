'use client'

import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { SURFACE } from '@/components/ui/card'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { optionsFrom } from '@/components/ui/options'
import type { Prize, Reward } from '@/lib/bunco/prizes'
import { CATEGORY_WORDS, REWARD_WORDS } from '@/lib/features/prizes/words'

export type PrizeRow = Pick<Prize, 'id' | 'reward'>

type Props = {
  prize: PrizeRow
  place: number
  isLast: boolean
  currency?: string
  onReward(reward: Reward): void
  onMove(by: 1 | -1): void
  onRemove(): void
}

const TOOL = { look: 'quiet', className: 'disabled:invisible' } as const

export function PrizeFields({
  prize,
  place,
  isLast,
  currency,
  onReward,
  onMove,
  onRemove,
}: Props): ReactNode {
  const field = (name: keyof Prize): string => `prizes.${prize.id}.${name}`
  const isGift = prize.reward === 'gift'

  return (
    <div
      role="group"
      aria-label={`Prize ${place}`}
      className={`${SURFACE} flex flex-col gap-3 p-4 pt-2 sm:px-6 sm:pb-6`}
    >
      <div className="-mr-2 flex items-center">
        <h2 className="grow text-xl">Prize {place}</h2>
        <Button {...TOOL} aria-label="Move up" disabled={place === 1} onClick={() => onMove(-1)}>
          <ArrowUp />
        </Button>
        <Button {...TOOL} aria-label="Move down" disabled={isLast} onClick={() => onMove(1)}>
          <ArrowDown />
        </Button>
        <Button {...TOOL} aria-label="Remove" onClick={onRemove}>
          <Trash2 />
        </Button>
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField name={field('name')} label="Name" />
        <Select name={field('category')} label="Goes to" options={optionsFrom(CATEGORY_WORDS)} />
      </div>
      {currency ? (
        <FieldRow>
          <Select
            name={field('reward')}
            label="She gets"
            options={optionsFrom(REWARD_WORDS)}
            value={prize.reward}
            onChange={(event) => onReward(event.target.value as Reward)}
          />
          <TextField
            name={field('amount')}
            label={isGift ? 'What it cost' : 'Amount'}
            // A phone's number pad has no percent sign.
            inputMode={prize.reward === 'cash' ? undefined : 'decimal'}
            hint={prize.reward === 'cash' && place === 1 && 'Or a share, such as 50%.'}
          />
        </FieldRow>
      ) : (
        <input type="hidden" name={field('reward')} value="gift" />
      )}
      {prize.reward !== 'cash' && (
        <TextField
          name={field('gift')}
          label={isGift ? 'What is it?' : 'For which shop?'}
          placeholder={isGift ? 'a candle' : undefined}
          hint={
            currency &&
            `The pot repays the hostess.${isGift ? ' If it was donated, leave the cost empty.' : ''}`
          }
        />
      )}
    </div>
  )
}
