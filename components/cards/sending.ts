import type { ComponentProps } from 'react'
import type { CardChange } from '@/lib/bunco/marks'

/** Until the scripts have come, a card's button sends its change as a form. Its own handler must then prevent that. */
export type Sending = (
  change: CardChange,
) => Pick<ComponentProps<'button'>, 'type' | 'form' | 'name' | 'value'>
