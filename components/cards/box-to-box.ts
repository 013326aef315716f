import type { KeyboardEvent, SyntheticEvent } from 'react'
import { TOTALS_FIELDS } from '@/lib/bunco/cards'
import { isWholeFigure } from '@/lib/features/cards/typing'

function stopsAround(sheet: HTMLElement, box: HTMLElement): { before: HTMLElement[]; after: HTMLElement[] } {
  const stops = [...sheet.querySelectorAll<HTMLElement>('input[inputmode], select, button:not([type])')]
  const at = stops.indexOf(box)
  return { before: stops.slice(0, at).reverse(), after: stops.slice(at + 1) }
}

const mustBeTyped = (stop: HTMLElement): boolean => stop.tabIndex >= 0

/** Where the focus has just gone by itself. She may press Next out of habit, and that must not skip a box. */
let arrivedAt: HTMLElement | undefined

/** Enter goes on to the next thing she must type, skipping the losses. The arrows reach every box. */
export function moveBetweenBoxes(event: KeyboardEvent<HTMLElement>): void {
  const box = event.target
  const hasJustArrived = box === arrivedAt
  arrivedAt = undefined
  if (hasJustArrived && (event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey)))
    return event.preventDefault()
  if (!(box instanceof HTMLInputElement)) return
  const { before, after } = stopsAround(event.currentTarget, box)
  const inColumn = (stop: HTMLElement): boolean => stop.dataset.field === box.dataset.field
  const next = {
    Enter: after.find(mustBeTyped),
    ArrowDown: after.find(inColumn),
    ArrowUp: before.find(inColumn),
    ArrowRight: box.selectionEnd === box.value.length && after[0],
    ArrowLeft: box.selectionStart === 0 && before[0],
  }[event.key]
  if (!next) return
  event.preventDefault()
  next.focus()
}

const movedOnFrom = new WeakSet<HTMLElement>()

/**
 * An iPhone's number pad has no Enter, so on a touch screen a whole figure goes on by itself.
 * Only once for each box, so that she can come back to it and type ten Buncos.
 */
export function moveOnWhenWhole(
  { target: box, currentTarget, nativeEvent }: SyntheticEvent<HTMLElement>,
  rounds: number,
): void {
  if (!(box instanceof HTMLInputElement) || movedOnFrom.has(box) || !matchMedia('(pointer: coarse)').matches)
    return
  if (!(nativeEvent instanceof InputEvent) || nativeEvent.inputType !== 'insertText') return
  const field = TOTALS_FIELDS.find((each) => each === box.dataset.field)
  if (!field || !isWholeFigure(field, box.value, rounds)) return
  movedOnFrom.add(box)
  arrivedAt = stopsAround(currentTarget, box).after.find(mustBeTyped)
  arrivedAt?.focus()
}
