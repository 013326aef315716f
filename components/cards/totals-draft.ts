import { useStoredValue } from '@/components/ui/stored-value'
import type { FormState } from '@/lib/base/forms/state'
import { NO_TOTALS, type Totals, TOTALS_FIELDS, type TotalsField, totalsFrom } from '@/lib/bunco/cards'
import type { Attendee } from '@/lib/core/records/night'

export type TypedRow = Record<TotalsField | 'version', string>

/** Only what she has changed. Everything else on the screen is the server's, and stays current. */
type Draft = {
  rounds?: string
  tables?: string
  ghostWins?: string[]
  traveler?: string
  rows: Record<string, TypedRow>
}

const EMPTY: Draft = { rows: {} }

export type TotalsDraft = Draft & {
  isDirty: boolean
  rowOf(attendee: Attendee): TypedRow
  type(attendee: Attendee, changes: Partial<TypedRow>): void
  set(changes: Omit<Draft, 'rows'>): void
  /** The changed rows, as the form's fields. */
  fieldsFor(attendees: Attendee[]): Record<string, string>
  settle(result: FormState): void
  /** Answers with a function that puts the typing back. */
  discard(): () => void
}

export function parseCount(typed: string): number | null {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : null
}

export function totalsIn(row: TypedRow): Totals {
  return totalsFrom((field) => parseCount(row[field]))
}

export function typedFrom(totals: Totals): Record<TotalsField, string> {
  return Object.fromEntries(TOTALS_FIELDS.map((field) => [field, `${totals[field] ?? ''}`])) as TypedRow
}

/** Typing that is kept on the phone until it has been saved. */
export function useTotalsDraft(name: string, source: 'hostess' | 'player'): TotalsDraft {
  const [draft, update] = useStoredValue(`totals:${source}:${name}`, EMPTY)
  const rowIn = ({ rows }: Draft, { player, sources, saved }: Attendee): TypedRow => ({
    ...typedFrom(sources[source] ?? NO_TOTALS),
    version: `${saved[source]?.version ?? 0}`,
    ...rows[player.id],
  })

  return {
    ...draft,
    isDirty: JSON.stringify(draft) !== JSON.stringify(EMPTY),
    rowOf: (attendee) => rowIn(draft, attendee),
    type: (attendee, changes) =>
      update((now) => ({
        ...now,
        rows: { ...now.rows, [attendee.player.id]: { ...rowIn(now, attendee), ...changes } },
      })),
    set: (changes) => update((now) => ({ ...now, ...changes })),
    fieldsFor: (attendees) =>
      Object.fromEntries(
        attendees.flatMap(({ player }) =>
          Object.entries(draft.rows[player.id] ?? {}).map(([field, value]) => [
            `cards.${player.id}.${field}`,
            value,
          ]),
        ),
      ),
    settle({ versions, errors }) {
      if (!versions) return
      // `draft` is what was sent. A row stays if it was stale or has been typed in since, and takes the version
      // that is stored now, so that saving again replaces that one.
      const stays = ([id, row]: [string, TypedRow]): boolean =>
        errors?.[`cards.${id}.version`] !== undefined ||
        JSON.stringify(row) !== JSON.stringify(draft.rows[id])
      update(({ rows }) => ({
        rows: Object.fromEntries(
          Object.entries(rows)
            .filter(stays)
            .map(([id, row]) => [id, { ...row, version: `${versions[id] ?? row.version}` }]),
        ),
      }))
    },
    discard() {
      update(() => EMPTY)
      return () => update(() => draft)
    },
  }
}
