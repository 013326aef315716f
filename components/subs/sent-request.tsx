import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import type { Person } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import { attendeeOf, hasSaidNo, type NightRecord } from '@/lib/core/records/night'
import { subRequestText } from '@/lib/features/notices/texts'
import type { SentRequest, SubRecord } from '@/lib/features/subs/queries'
import { sharedAddress } from '@/lib/web/shared-address'

type Props = { night: NightRecord; subs: (Person & Partial<SubRecord>)[] }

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
    (sub) => request.asked.includes(sub.id) && !saidNo.includes(sub) && !attendeeOf(night, sub.id),
  )
  const bySite = waiting.filter(({ id }) => request.bySite.includes(id))
  const byHand = waiting.filter((sub) => !bySite.includes(sub))
  const isInHand = bySite.length > 0 && byHand.length === 0
  const message = (
    <ReadyMessage message={subRequestText({ group, night, origin }, forPlayer, request.token)} to={byHand} />
  )
  return (
    <Card title={isInHand ? 'The site is asking' : 'Now send this'}>
      {!isInHand && message}
      {bySite.length > 0 && <p>There is nothing to send to {namesOf(bySite)}: the site does that.</p>}
      {saidNo.length > 0 && <p>Said no: {namesOf(saidNo)}.</p>}
      {isInHand && <Disclosure summary="Ask a friend as well">{message}</Disclosure>}
    </Card>
  )
}
