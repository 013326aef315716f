import type { ReactNode } from 'react'
import { TextArea } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { writeToEveryone } from '@/lib/features/announcements/actions'
import { nightFields } from '@/lib/web/hidden-fields'

export function WriteForm({ night }: { night: NightSummary }): ReactNode {
  return (
    <Form action={writeToEveryone} values={nightFields(night)} clearWhenDone className="flex flex-col gap-3">
      <TextArea
        name="text"
        label="Your message"
        rows={4}
        placeholder="Bring a white elephant gift, and park on the street."
        hint="A message to everyone also shows on the invitation, which can be forwarded. Send a gate code to those who are coming: like the address, it then shows only to members and whoever has a seat."
      />
      <Submit name="to" value="all">
        Send to everyone
      </Submit>
      <Submit name="to" value="coming" look="secondary">
        Send to those who are coming
      </Submit>
    </Form>
  )
}
