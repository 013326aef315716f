'use client'

import { useEffect } from 'react'

const DOUBLE_TAP_MS = 500
const SAME_SPOT_PX = 24

/**
 * The page often changes between the two halves of a double tap, and the second would land on whatever has
 * moved under the finger, or send a form again. Quick taps on one counter or mark all go through.
 */
export function DoubleTapGuard(): null {
  useEffect(() => {
    let first: { event: MouseEvent; control: Element } | undefined
    let touched = false
    const notePointer = ({ pointerType }: PointerEvent): void => void (touched = pointerType === 'touch')
    function guard(event: MouseEvent): void {
      const control = event.target instanceof Element && event.target.closest('a, button, summary')
      if (!control || event.detail === 0) return
      // A mouse says when it is a double click. Not every phone does.
      const isSecond =
        first &&
        (event.detail > 1 || touched) &&
        event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < SAME_SPOT_PX
      if (isSecond && (control !== first?.control || control.matches('button:not([type])'))) {
        event.preventDefault()
        event.stopPropagation()
      } else first = { event, control }
    }
    const listening = new AbortController()
    window.addEventListener('pointerdown', notePointer, { capture: true, signal: listening.signal })
    window.addEventListener('click', guard, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
  return null
}
