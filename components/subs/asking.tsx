import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form, type FormProps } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { Checkboxes } from '@/components/ui/ticks'
import type { Person } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import { attendeeOf, hasSaidNo, type NightRecord } from '@/lib/core/records/night'
import { subRequestText } from '@/lib/features/notices/texts'
import type { SentRequest, SubRecord } from '@/lib/features/subs/queries'
import { describePlaying } from '@/lib/features/subs/words'
import { sharedAddress } from '@/lib/web/shared-address'

/** The invitation gives only the subs' names. */
type Props = { night: NightRecord; subs: (Person | SubRecord)[] }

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

/** Everyone who might say yes starts ticked. */
export function SubPicker({ night, subs, asked = [] }: Props & { asked?: string[] }): ReactNode {
  const playing = subs.filter(({ id }) => attendeeOf(night, id))
  const free = subs.filter((sub) => !playing.includes(sub))
  const hint = (sub: Person | SubRecord): string =>
    [
      hasSaidNo(night, sub) ? 'Said no' : asked.includes(sub.id) && 'Asked',
      'nights' in sub && describePlaying(sub),
    ]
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
      {playing.length > 0 && <p className="text-soft">Already playing: {namesOf(playing)}.</p>}
    </div>
  )
}

/** For one member's seat. Once there is a request, the form is folded away. */
export function AskSubsForm({
  night,
  subs,
  request,
  action,
  values,
}: Props & Pick<FormProps, 'action' | 'values'> & { request: SentRequest | null }): ReactNode {
  const form = (
    <Form action={action} values={values} className="flex flex-col gap-3">
      <SubPicker night={night} subs={subs} asked={request?.asked} />
      <Submit look={request ? 'secondary' : 'primary'}>Ask them</Submit>
    </Form>
  )
  return request ? <Disclosure summary="Ask more subs">{form}</Disclosure> : form
}
