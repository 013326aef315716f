import { Phone } from 'lucide-react'
import type { ReactNode } from 'react'
import { RecordAnswerButtons } from '@/components/answers/record-answer'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { dialable } from '@/lib/base/text/contact'
import { allowed, allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { sayIHavePhoned } from '@/lib/features/notices/actions'
import { type Call, listCalls } from '@/lib/features/notices/calls'

function CallCard({ viewer, call }: { viewer: Viewer; call: Call }): ReactNode {
  const { member, words, digest, asksAbout, nights } = call
  const asked = asksAbout && allowedAt(viewer, asksAbout, 'record-night') ? asksAbout : undefined
  return (
    <Card title={`Phone ${member.name}`}>
      <blockquote className="rounded-3xl rounded-bl-md bg-mint px-4 py-3">{words}</blockquote>
      {member.phone && (
        <a href={`tel:${dialable(member.phone)}`} className={buttonClass('primary')}>
          <Phone /> {member.phone}
        </a>
      )}
      <Form
        action={sayIHavePhoned}
        values={{
          groupId: viewer.group.id,
          playerId: member.id,
          digest,
          hostedId: nights[0]?.id,
          nightId: asked?.id,
        }}
        className="flex flex-wrap items-center gap-2"
      >
        {asked && (
          <>
            <p className="w-full font-semibold">What did she say?</p>
            <RecordAnswerButtons field="coming" whose={`${member.name}, by phone`} />
          </>
        )}
        <Submit look={asked ? 'quiet' : 'secondary'}>{asked ? 'I left a message' : 'I’ve told her'}</Submit>
      </Form>
    </Card>
  )
}

/** The phone calls that this hostess or organizer has to make. With `night`, only those about it. */
export async function Calls({ viewer, night }: { viewer: Viewer; night?: NightRecord }): Promise<ReactNode> {
  const caller = allowed(viewer, 'see-group') ?? (night && allowedAt(viewer, night, 'run-night'))
  return (caller ? await listCalls(caller) : [])
    .filter(({ nights }) => !night || nights.some(({ id }) => id === night.id))
    .map((call) => <CallCard key={call.member.id} viewer={viewer} call={call} />)
}
