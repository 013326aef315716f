import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'

export function ShareFields(): ReactNode {
  return (
    <>
      <TextField
        name="each"
        label="From each buy-in"
        inputMode="decimal"
        hint="The same amount from everyone who pays."
      />
      <TextField
        name="percent"
        label="Percent of each pot"
        inputMode="numeric"
        hint="Fill in this or the amount above."
      />
    </>
  )
}
