// A night is opened early, called off, put back on, or put off to another day.
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { NightStatus } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import type { NightAccess, NightProof } from '@/lib/core/access/access'
import { notingChampions } from '@/lib/core/changes/champions'
import {
  changeNight,
  changeNightAndGroup,
  requireGame,
  requireNotStarted,
} from '@/lib/core/changes/change-night'
import { type OnOrOff, writeOnOrOff } from '@/lib/core/changes/on-or-off'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import type { NightRecord } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { describingDebts } from '@/lib/features/kitty/consequences'
import { refuseClash } from './mutations'

const ALLOWED_WHILE = {
  open: ['planned'],
  cancel: [...UNFINISHED, 'cancelled'],
  postpone: UNFINISHED,
  restore: ['cancelled'],
} satisfies Record<string, NightStatus[]>

const ON: OnOrOff = { status: 'planned', postponed: false }

async function openEarly(tx: Transaction, access: NightProof, night: NightRecord): Promise<void> {
  requireGame(night)
  await tx.night.update({ where: { id: night.id }, data: { status: 'open' } })
  await recordHistory(tx, access, { subject: 'The night', before: night.status, after: 'opened early' })
}

export function setNightStatus(
  access: NightAccess<'run-night'>,
  move: keyof typeof ALLOWED_WHILE,
): Promise<void> {
  // Whether its day is still free depends on the other nights.
  const change = move === 'restore' ? changeNightAndGroup : changeNight
  return change(access, ALLOWED_WHILE[move], async (tx, night) => {
    if (move === 'open') return openEarly(tx, access, night)
    if (move === 'postpone') requireNotStarted(night)
    if (move === 'restore') await refuseClash(tx, night.groupId, night)
    if (move === 'cancel' && night.status === 'cancelled' && !night.postponed)
      throw new Refusal('done-already', 'This night has been cancelled already.')
    const [postponed, day] = [move === 'postpone', formatDate(night.date, 'day')]
    const write = (): Promise<void> =>
      notingChampions(tx, access, night.reopened ? [night.date] : [], () =>
        writeOnOrOff(tx, access, night, move === 'restore' ? ON : { status: 'cancelled', postponed }),
      )
    if (move === 'restore') return write()
    const question = {
      title: `${postponed ? 'Postpone' : 'Cancel'} ${day}?`,
      yes: postponed ? 'Yes, postpone it' : 'Yes, cancel it',
      nightIds: [night.id],
      watch: describingDebts,
    }

    await withConsequences(tx, access, question, async (say) => {
      say(
        postponed
          ? 'Everyone will see that it is off, and that a new date will follow.'
          : 'Everyone will see that it is off. You can put it back on later.',
      )
      await write()
    })
  })
}

/** It also puts a night that is off back on. */
export function postponeTo(access: NightAccess<'run-night'>, date: string): Promise<void> {
  return changeNightAndGroup(access, [...UNFINISHED, 'cancelled'], async (tx, night) => {
    const isOff = night.status === 'cancelled'
    requireNotStarted(night)
    if (date < access.group.today) throw new Refusal('too-late', 'That day has passed.', 'date')
    if (date === night.date && !isOff)
      throw new Refusal('done-already', 'That is the day that it is on now.', 'date')
    await refuseClash(tx, night.groupId, { date, time: night.time })
    const question = {
      title: `Move it to ${formatDate(date, 'day')}?`,
      yes: 'Yes, move it',
      nightIds: [night.id],
    }
    await withConsequences(tx, access, question, async () => {
      if (isOff) await writeOnOrOff(tx, access, night, ON)
      else await tx.night.update({ where: { id: night.id }, data: { status: 'planned' } })
      await reviseNight(tx, access, { ...night, status: 'planned' }, { date })
    })
  })
}
