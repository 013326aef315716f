import { notFound, redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { WriteForm } from '@/components/announcements/write-form'
import { Calls } from '@/components/messages/calls'
import { ManualMessageForm } from '@/components/messages/manual-message-form'
import { ReadyMessage } from '@/components/messages/ready-message'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { allowed, allowedAt } from '@/lib/core/access/access'
import { uncoveredMembers } from '@/lib/core/records/night'
import { replaceInvitationLink } from '@/lib/features/invitations/actions'
import { findFollowUpText } from '@/lib/features/notices/follow-up'
import { sendToSignIn } from '@/lib/web/destination'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps, type QueryProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function TellPage(props: NightPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'see-invitation')
  const [query, { origin }] = await Promise.all([props.searchParams, sharedAddress()])
  // A hostess who came by her reminder has to be let in before she is given the chat's link.
  const mustComeIn = !query.about && access.via === 'hosting'
  const member =
    allowed(viewer, 'see-group') ?? (mustComeIn ? await sendToSignIn() : redirect(nightPath(night)))
  const { title, siteTells, manualMessage, outsiders, ...ready } =
    (await findFollowUpText(member, night, origin, query.about?.toString(), query.with?.toString())) ??
    notFound()
  const runs = allowedAt(viewer, night, 'run-night')
  const message = manualMessage ? (
    <ManualMessageForm manualMessage={manualMessage} outsiders={outsiders} {...ready} />
  ) : (
    <ReadyMessage {...ready} />
  )
  return (
    <Page
      title={siteTells ? 'There is nothing to send' : title}
      lead={siteTells && 'The site tells everyone whom it can reach.'}
      back={backToNight(night)}
    >
      <Card>
        {siteTells && runs && (
          <Disclosure summary="Add a line of your own">
            <WriteForm night={night} />
          </Disclosure>
        )}
        {siteTells ? <Disclosure summary="Send a text anyway">{message}</Disclosure> : message}
      </Card>
      <Calls viewer={viewer} night={night} />
      {query.about === 'hand-over' && uncoveredMembers(night).some(({ id }) => id === access.playerId) ? (
        <ButtonLink look="secondary" href={nightPath(night, 'sub')}>
          Next: find your sub
        </ButtonLink>
      ) : (
        <ButtonLink look="secondary" href={nightPath(night)}>
          Done
        </ButtonLink>
      )}
      {!query.about && runs && (
        <ActionButton action={replaceInvitationLink} values={nightFields(night)} look="quiet">
          Replace the invitation’s link
        </ActionButton>
      )}
    </Page>
  )
}
