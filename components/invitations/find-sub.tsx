import type { ReactNode } from 'react'
import { StandInForm } from '@/components/lineup/stand-in-form'
import { AskSubsForm, SentRequestCard } from '@/components/subs/asking'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { holderProofAt } from '@/lib/core/access/access'
import { attendeeOf } from '@/lib/core/records/night'
import { askSubsByInvitation, nameSubByInvitation } from '@/lib/features/invitations/actions'
import type { Invitation } from '@/lib/features/invitations/queries'
import type { NamedHolder } from '@/lib/features/joining/this-browser'
import { findOpenRequest, listSubNames } from '@/lib/features/subs/queries'

/** As on her own pages, but with no phone numbers: she picks the subs from her contacts. */
export async function FindSub({
  invitation: { token, link, night },
  holder,
}: {
  invitation: Invitation<'answer-invitation'>
  holder: NamedHolder
}): Promise<ReactNode> {
  const access = holderProofAt(link, holder, null)
  const [subs, request] = await Promise.all([listSubNames(access), findOpenRequest(access, holder.player.id)])

  const values = { token, as: holder.player.id, nightId: night.id }
  const free = subs.filter(({ id }) => !attendeeOf(night, id))

  return (
    <>
      {request && (
        <SentRequestCard
          group={link.group}
          night={night}
          subs={subs}
          request={request}
          forPlayer={holder.player}
        />
      )}

      <div>
        <AskSubsForm
          night={night}
          subs={subs}
          request={request}
          action={askSubsByInvitation}
          values={values}
        />
        <Disclosure summary="I’ve found someone already">
          {holder.isKnown ? (
            <StandInForm action={nameSubByInvitation} values={values} available={free} />
          ) : (
            <Form action={nameSubByInvitation} values={values} className="flex flex-col gap-3">
              <Select
                name="playerId"
                label="Who?"
                hint="If she isn’t on the sub list, tell the hostess."
                options={personOptions(free, 'Choose a sub')}
              />
              <Submit look="secondary">Add her</Submit>
            </Form>
          )}
        </Disclosure>
      </div>
    </>
  )
}
