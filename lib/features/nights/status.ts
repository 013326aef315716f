// A night is opened early, called off, put back on, or put off to another day.
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors/refusal'
import type { NightStatus } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import type { NightAccess } from '@/lib/core/access/access'
import { notingChampions } from '@/lib/core/changes/champions'
import {
  changeNight,
  changeNightAndGroup,
  requireGame,
  requireNotStarted,
} from '@/lib/core/changes/change-night'
import { dropSwaps, reviseCalendars, reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { keepKnowledge } from '@/lib/core/told/told'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { describingDebts } from '@/lib/features/kitty/consequences'
import { refuseClash } from './mutations'

const STATUS_CHANGES = {
  open: { from: ['planned'], said: 'opened early' },
  cancel: { from: [...UNFINISHED, 'cancelled'], said: 'cancelled' },
  postpone: { from: UNFINISHED, said: 'postponed, with no date yet' },
  restore: { from: ['cancelled'], said: 'back on' },
} satisfies Record<string, { from: NightStatus[]; said: string }>

export function setNightStatus(
  access: NightAccess<'run-night'>,
  move: keyof typeof STATUS_CHANGES,
): Promise<void> {
  return changeNight(access, STATUS_CHANGES[move].from, async (tx, night) => {
    if (move === 'open') requireGame(night)
    if (move === 'postpone') requireNotStarted(night)
    if (move === 'cancel' && night.status === 'cancelled' && !night.postponed)
      throw new Refusal('This night has been cancelled already.')
    const [postponed, day] = [move === 'postpone', formatDate(night.date, 'day')]
    const callsOff = postponed || move === 'cancel'

    await keepKnowledge(tx, access.group, night)
    const status = callsOff ? 'cancelled' : move === 'restore' && !night.scoringStarted ? 'planned' : 'open'
    const write = (): Promise<unknown> =>
      notingChampions(tx, access, night.reopened ? [night.date] : [], () =>
        tx.night.update({
          where: { id: night.id },
          data: { status, postponed, ...(move !== 'open' && { changedAt: now() }) },
        }),
      )
    const question = {
      title: `${postponed ? 'Postpone' : 'Cancel'} ${day}?`,
      yes: postponed ? 'Yes, postpone it' : 'Yes, cancel it',
      nightIds: [night.id],
      watch: describingDebts,
    }
    if (!callsOff) await write()
    else
      await withConsequences(tx, access, question, async (say) => {
        say(
          postponed
            ? 'Everyone will see that it is off, and that a new date will follow.'
            : 'Everyone will see that it is off. You can put it back on later.',
        )
        await write()
        await tx.subRequest.deleteMany({ where: { nightId: night.id, attendee: null } })
        await dropSwaps(tx, night)
      })
    if (move !== 'open') await reviseCalendars(tx, { groupId: night.groupId, id: night.id })
    await recordHistory(tx, access, {
      subject: 'The night',
      before: night.status,
      after: STATUS_CHANGES[move].said,
    })
  })
}

/** It also puts a night that is off back on. */
export function postponeTo(access: NightAccess<'run-night'>, date: string): Promise<void> {
  return changeNightAndGroup(access, [...UNFINISHED, 'cancelled'], async (tx, night) => {
    const isOff = night.status === 'cancelled'
    requireNotStarted(night)
    if (date < access.group.today) throw new Refusal('That day has passed.', 'date')
    if (date === night.date && !isOff) throw new Refusal('That is the day that it is on now.', 'date')
    await refuseClash(tx, night.groupId, { date, time: night.time })
    const question = {
      title: `Move it to ${formatDate(date, 'day')}?`,
      yes: 'Yes, move it',
      nightIds: [night.id],
    }
    await withConsequences(tx, access, question, async () => {
      await keepKnowledge(tx, access.group, night)
      await tx.night.update({
        where: { id: night.id },
        data: { status: 'planned', postponed: false, changedAt: now(), revision: { increment: 1 } },
      })
      await reviseNight(tx, access, { ...night, status: 'planned' }, { date })
    })
    if (isOff)
      await recordHistory(tx, access, {
        subject: 'The night',
        before: night.status,
        after: STATUS_CHANGES.restore.said,
      })
  })
}
