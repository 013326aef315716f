import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { ActionButton, Submit } from '@/components/ui/submit'
import { roomFor } from '@/lib/bunco/tables'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { extraSubsWanted, isStillToPlay, type NightRecord, openRequests } from '@/lib/core/records/night'
import { headCountOf } from '@/lib/core/words/nights'
import { askForExtras } from '@/lib/features/subs/actions'
import { findOpenRequest, listSubs } from '@/lib/features/subs/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { SentRequestCard, SubPicker } from './asking'

export async function FillATable({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'find-subs')
  if (!access?.runsNight || !isStillToPlay(night, viewer.group.today)) return null
  const [subs, request] = await Promise.all([listSubs(access), findOpenRequest(access, null)])
  const wanted =
    extraSubsWanted(night) || roomFor(headCountOf(night) + openRequests(night).length).ghosts || 1
  return (
    <>
      {request && (
        <SentRequestCard group={access.group} night={night} subs={subs} request={request} forPlayer={null} />
      )}
      <Card>
        <Disclosure summary="Ask for subs to fill a table">
          <Form action={askForExtras} values={nightFields(night)}>
            <TextField
              key={wanted}
              name="seats"
              label="Seats to fill"
              inputMode="numeric"
              defaultValue={wanted}
            />
            <SubPicker night={night} subs={subs} asked={request?.asked} />
            <Submit look="secondary">Ask them</Submit>
          </Form>
        </Disclosure>
        {request && (
          <ActionButton action={askForExtras} values={{ ...nightFields(night), seats: '0' }} look="quiet">
            We have enough: withdraw the request
          </ActionButton>
        )}
      </Card>
    </>
  )
}
