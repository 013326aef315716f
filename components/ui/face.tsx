import type { ReactNode } from 'react'
import { faceOf, type Looks } from '@/lib/base/text/faces'

/** In pixels, so that larger text leaves room for the name. */
const SIZES = {
  small: 'size-[26px] text-[11px]',
  usual: 'size-[44px] text-[17px]',
  large: 'size-[60px] text-[23px]',
}

/** Decoration: her name is said beside it. With no name it is an empty chair. */
export function Face({
  name = '',
  looks: { initials, colour } = faceOf(name),
  size = 'usual',
  isOutline = name === '',
}: {
  name?: string
  looks?: Looks
  size?: keyof typeof SIZES
  isOutline?: boolean
}): ReactNode {
  return (
    <span
      aria-hidden
      data-initials={initials}
      className={`face ${SIZES[size]} ${isOutline ? 'border-2 border-dashed border-edge text-soft!' : ''}`}
      style={isOutline ? undefined : { background: colour }}
    />
  )
}
