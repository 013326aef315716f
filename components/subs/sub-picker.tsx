import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/site/ready-message'
import { Card } from '@/components/ui/card'
import { Checkboxes } from '@/components/ui/fields'
import type { GroupRecord } from '@/lib/groups/record'
import { sendsMail } from '@/lib/mail/outbox'
import { subRequestText } from '@/lib/messages/texts'
import { type NightRecord, seatOf } from '@/lib/nights/record'
import { sharedAddress } from '@/lib/site/shared-address'
import type { SentRequest, SubRecord } from '@/lib/subs/queries'
import { formatDate } from '@/lib/text/dates'
import type { Person } from '@/lib/text/names'
import { counted, listed } from '@/lib/text/words'

type Props = { night: NightRecord; subs: SubRecord[] }

function hasSaidNo(night: NightRecord, { id }: Person): boolean {
  return seatOf({ seats: night.absent }, id) !== undefined
}

export function describePlaying({ nights, lastPlayed }: SubRecord): string {
  return lastPlayed
    ? `${counted(nights, 'night')}, last on ${formatDate(lastPlayed, 'short')}`
    : 'Hasn’t played yet'
}

/** Everyone who might say yes starts ticked. */
export function SubPicker({ night, subs, asked = [] }: Props & { asked?: string[] }): ReactNode {
  const playing = subs.filter(({ id }) => seatOf(night, id))
  const free = subs.filter((sub) => !playing.includes(sub))
  const hint = (sub: SubRecord): string =>
    [hasSaidNo(night, sub) ? 'Said no' : asked.includes(sub.id) && 'Asked', describePlaying(sub)]
      .filter(Boolean)
      .join(' · ')
  return (
    <div className="flex flex-col gap-2">
      {free.length > 0 ? (
        <Checkboxes
          name="subs"
          label="Whom shall we ask?"
          options={free.map((sub) => ({ value: sub.id, label: sub.name, hint: hint(sub) }))}
          ticked={free.filter((sub) => !hasSaidNo(night, sub)).map(({ id }) => id)}
        />
      ) : (
        <p>Nobody on the sub list is free, but you can send the message to any friend.</p>
      )}
      {playing.length > 0 && (
        <p className="text-soft">Already playing: {listed(playing.map(({ name }) => name))}.</p>
      )}
    </div>
  )
}

export async function SentRequestCard({
  group,
  night,
  subs,
  request,
  forPlayer,
}: Props & { group: GroupRecord; request: SentRequest; forPlayer: Person | null }): Promise<ReactNode> {
  const { origin } = await sharedAddress()
  const saidNo = subs.filter((sub) => hasSaidNo(night, sub))
  const waiting = subs.filter(
    (sub) => request.asked.includes(sub.id) && !saidNo.includes(sub) && !seatOf(night, sub.id),
  )
  return (
    <Card title="Now send this">
      <ReadyMessage
        message={subRequestText({ group, night, origin }, forPlayer, request.token)}
        to={waiting}
      />
      {sendsMail() && waiting.some(({ email }) => email) && (
        <p className="text-soft">The site is also mailing those who take mail.</p>
      )}
      {saidNo.length > 0 && <p>Said no: {listed(saidNo.map(({ name }) => name))}.</p>}
    </Card>
  )
}
