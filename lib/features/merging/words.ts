import type { Player } from '@/lib/base/generated/client'
import { counted, listed } from '@/lib/base/text/words'
import { PAY_APPS, storedPayNames } from '@/lib/core/records/stored-json'
import type { MergePlan } from './plan'

const CONTACTS = { email: 'e-mail', phone: 'phone', address: 'address' } as const

/** What a merge would do, a sentence for each thing. */
export function describeMerge({ kept, gone, gains }: MergePlan): string[] {
  const record = [
    [gone.attendees.filter(({ _count }) => _count.scorecards > 0).length, 'card', 'cards'] as const,
    [gone._count.payments, 'payment', 'payments'] as const,
    [gone.hosting.length, 'night as hostess', 'nights as hostess'] as const,
  ].flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : []))
  const details = (['email', 'phone', 'address'] as const).flatMap((field) => {
    if (!gone[field] || gone[field] === kept[field]) return []
    return field in gains
      ? `She gains the ${CONTACTS[field]} ${gone[field]}.`
      : `Her ${CONTACTS[field]} stays ${kept[field]}, and not ${gone[field]}.`
  })
  const changesRole = gains.role && (gains.role !== kept.role || kept.retiredAt)
  return [
    `${gone.name} leaves the list, and ${kept.name} stays.`,
    ...(record.length > 0 ? [`${kept.name} gains ${listed(record)}.`] : []),
    ...details,
    ...(changesRole ? [`She becomes a ${gains.role}.`] : []),
    'Both of their links open her page.',
  ]
}

const DETAILS = { email: 'e-mail', phone: 'phone number', address: 'address', birthday: 'birthday' } as const

/** Where each has her own, only the kept one's stays. */
export function describeDropped(kept: Player, gone: Player): string[] {
  const [keptNames, goneNames] = [storedPayNames.parse(kept.payNames), storedPayNames.parse(gone.payNames)]
  const differ = (hers?: string | null, other?: string | null): boolean =>
    Boolean(hers && other && hers !== other)
  const dropped = [
    ...(Object.keys(DETAILS) as (keyof typeof DETAILS)[]).flatMap((field) =>
      differ(kept[field], gone[field]) ? DETAILS[field] : [],
    ),
    ...(PAY_APPS.some((app) => differ(keptNames[app], goneNames[app])) ? ['payment name'] : []),
  ]
  return dropped.map(
    (detail) => `Each has her own ${detail}. ${kept.name}’s is kept, and ${gone.name}’s is not.`,
  )
}
