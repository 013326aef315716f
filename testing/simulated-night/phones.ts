// The phones at the tables, which tap as the real ones do and can lose their signal.
import { nowMs } from '@/lib/base/clock'
import { isRefusal } from '@/lib/base/errors/refusal'
import { foldRound, seatingKey } from '@/lib/bunco/play'
import { seatsAt } from '@/lib/bunco/seating'
import { readPlayView } from '@/lib/features/play/queries'
import { recordTaps } from '@/lib/features/play/taps'

/** `lastSeen` is the screen of a phone that has no signal. */
export const newPhone = (name) => ({ name, lastSeen: null, waiting: [] })

export const phoneAt = (night, table) => (night.phones[table] ??= newPhone(`table ${table}’s phone`))

export const everythingHasArrived = (night) =>
  Object.values(night.phones).every(({ waiting }) => waiting.length === 0)

/** What this phone shows of a table, or nothing if it has not heard of that round or table. */
export async function screenOf(night, phone, round, table) {
  const view = phone.lastSeen ?? (await readPlayView(night.hostess, round))
  if (view.round !== round || !view.tables[table - 1]) return undefined
  const own = phone.waiting.map(({ tap }) => tap).filter((tap) => tap.round === round)
  return {
    ...foldRound(view.tables, [...view.events, ...own], view.rules)[table - 1],
    place: { round, table, seated: seatingKey(view.tables[table - 1]) },
    names: seatsAt(view.tables[table - 1]).map(night.nameOf),
  }
}

async function send(night, phone) {
  while (phone.waiting.length > 0) {
    const keyOf = ({ tap }) => `${tap.round} ${tap.table} ${tap.seated}`
    const batch = phone.waiting.filter((each) => keyOf(each) === keyOf(phone.waiting[0]))
    phone.waiting = phone.waiting.filter((each) => !batch.includes(each))
    try {
      await recordTaps(
        night.hostess,
        batch.map(({ tap }) => tap),
        nowMs(),
      )
    } catch (error) {
      // The paper cards have it all, and the phone tells its owner what was not saved. No other tap may be lost.
      if (isRefusal(error) && night.room.phase === 'paper') continue
      throw error
    }
    for (const { onArrival } of batch) onArrival?.()
  }
}

/** Answers with the tap's id. */
export async function tap(night, phone, { place }, what, onArrival?) {
  const id = `tap-${night.taps++}`
  phone.waiting.push({ tap: { id, ...place, ...what }, onArrival })
  if (!phone.lastSeen) await send(night, phone)
  return id
}

export async function loseSignal(night, phone) {
  phone.lastSeen = await readPlayView(night.hostess)
}

export async function regainSignal(night, phone) {
  phone.lastSeen = null
  await send(night, phone)
}
