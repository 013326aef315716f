import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { type Access, reachingNight } from '@/lib/core/access/access'
import { answerAtNewNights } from '@/lib/core/changes/absences'
import { insertNights } from '@/lib/core/changes/add-nights'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockNight } from '@/lib/core/changes/change-night'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { type NightSummary, readCalendar } from '@/lib/core/records/night-summary'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { addSeasons, seasonsToOffer } from '@/lib/features/imports/found-seasons'
import { describingDebts } from '@/lib/features/kitty/consequences'
import { describeRange } from '@/lib/features/seasons/words'
import { rotaFormValues, rotaRowOf } from './form-values'
import { nightsToHost } from './queries'
import { NEW_ROW, NO_NIGHT, type RotaRow } from './rota-rows'
import type { RotaForm } from './schema'

type Change = { key: string; row: RotaRow; time: string; night?: NightSummary }

function hostsOf({ hostessId, coHostessIds }: RotaRow): string[] {
  return hostessId ? [hostessId, ...coHostessIds.split(' ').filter(Boolean)] : []
}

/** The rows that add a night, or differ from the one that is stored. */
function changesIn(
  { nights: rows, time }: Pick<RotaForm, 'nights' | 'time'>,
  nights: NightSummary[],
  today: string,
): Change[] {
  return Object.entries(rows).flatMap(([key, row]): Change[] => {
    const night = nights.find(({ id }) => id === key)
    if (row.hostessId === NO_NIGHT) return []
    if (!night && !key.startsWith(NEW_ROW))
      throw new Refusal('gone', 'This night is no longer to come. Load the page again.', `nights.${key}.date`)
    if (!night && row.date < today)
      throw new Refusal('too-late', 'That day has passed. Is the year right?', `nights.${key}.date`)
    const change = { key, row, night, time: row.time ?? night?.time ?? time }
    const was = night && rotaRowOf(night)
    const isSame =
      was?.date === row.date && night?.time === change.time && `${hostsOf(was)}` === `${hostsOf(row)}`
    return isSame ? [] : [change]
  })
}

async function store(
  tx: Transaction,
  access: Access<'manage-group'>,
  { row, time, night }: Change,
): Promise<void> {
  const [id = ''] = night ? [night.id] : await insertNights(tx, access, [{ date: row.date, time }])
  const atNight = reachingNight(access, id)
  const hasNewHosts = !night || `${hostsOf(rotaRowOf(night))}` !== `${hostsOf(row)}`
  await reviseNight(tx, atNight, await lockNight(tx, atNight), {
    date: row.date,
    time,
    hostIds: hasNewHosts ? hostsOf(row) : undefined,
  })
  if (!night) await answerAtNewNights(tx, access, [id])
}

/** Saves "Who hosts when": its new nights, and the dates and hostesses that she has changed. */
export function writeRota(
  access: Access<'manage-group'>,
  form: Pick<RotaForm, 'nights' | 'time'>,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const calendar = await readCalendar(tx, group)
    const nights = nightsToHost(calendar, group.today)
    mergeWithStored(rotaFormValues(nights))
    const changes = changesIn(form, nights, group.today)
    const dates = changes.flatMap(({ night, row }) => (night ? [] : row.date))
    const question = {
      title: 'Save who hosts when?',
      yes: 'Yes, save it',
      nightIds: changes.flatMap(({ night }) => night?.id ?? []),
      // Tonight's hostess may have been paid already.
      watch: changes.some(({ night }) => night?.status === 'open') ? describingDebts : undefined,
    }
    await withConsequences(tx, access, question, async (say) => {
      const seasons = calendar.length === 0 ? await seasonsToOffer(tx, group.id, dates) : []
      for (const season of seasons) say(`Your season will run ${describeRange(season)}.`)
      if (seasons.length > 0) await addSeasons(tx, group.id, seasons)
      await ensureSeasons(tx, group.id, dates, { evenInBreaks: true })
      for (const change of changes) await store(tx, access, change)
      // Only now, since two nights may have changed places.
      for (const { key, row, time } of changes) {
        const where = { groupId: group.id, date: toDateColumn(row.date), time }
        if ((await tx.night.count({ where: { ...where, status: { not: 'cancelled' } } })) > 1)
          throw new Refusal('dates-clash', 'There is already a night on that day.', `nights.${key}.date`)
      }
    })
  })
}
