'use client'

import { useEffect } from 'react'

const DOUBLE_TAP_MS = 500
const SAME_SPOT_PX = 24

type Tap = { event: MouseEvent; control: Element; top: number }

function followsAtOnce({ event: first }: Tap, second: MouseEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX
  )
}

function wouldDoHarm(first: Tap, control: Element): boolean {
  if (control === first.control) return control.matches('button:not([type]), [data-single-tap]')
  return (
    !first.control.isConnected ||
    Math.abs(first.control.getBoundingClientRect().top - first.top) > SAME_SPOT_PX / 4
  )
}

/**
 * The page often changes between the two halves of a double tap, and the second would land on whatever has
 * moved under the finger, or send a form again. Nobody rolls two Buncos in half a second, so a counter
 * is marked `data-single-tap`. Quick taps on the tally and on marks that stay put all go through.
 */
export function DoubleTapGuard(): null {
  useEffect(() => {
    let first: Tap | undefined
    let touched = false
    const notePointer = ({ pointerType }: PointerEvent): void => void (touched = pointerType === 'touch')
    function guard(event: MouseEvent): void {
      const control = event.target instanceof Element && event.target.closest('a, button, summary, label')
      if (!control || event.detail === 0) return
      // A mouse says when it is a double click. Not every phone does.
      const mayBeDouble = event.detail > 1 || touched
      if (first && mayBeDouble && followsAtOnce(first, event) && wouldDoHarm(first, control)) {
        event.preventDefault()
        event.stopPropagation()
      } else first = { event, control, top: control.getBoundingClientRect().top }
    }
    const listening = new AbortController()
    window.addEventListener('pointerdown', notePointer, { capture: true, signal: listening.signal })
    window.addEventListener('click', guard, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
  return null
}
