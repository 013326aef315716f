import type { ReactNode } from 'react'
import { ReachNotice } from '@/components/site/reach-notice'
import { Card } from '@/components/ui/card'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { CopyButton, TextButton } from '@/components/ui/share'
import { ActionButton, Submit } from '@/components/ui/submit'
import type { SiteAddress } from '@/lib/base/settings/addresses'
import type { Access } from '@/lib/core/access/access'
import { KINDS } from '@/lib/core/links/kinds'
import { sendsMail } from '@/lib/core/outbox/reach'
import type { RosterPlayer } from '@/lib/core/roster/queries'
import {
  inviteOrganizer,
  removeOrganizer,
  sayWhoIAm,
  withdrawOrganizerLink,
} from '@/lib/features/groups/actions'
import { ownPlayerFormValues } from '@/lib/features/groups/form-values'

import type { Organizers } from '@/lib/features/groups/queries'
import { organizerLinkText } from '@/lib/features/notices/texts'
import { organizerLinkPath } from '@/lib/web/paths'

type Props = { access: Access<'manage-group'> }

export function WhichPlayer({
  access,
  organizers,
  roster,
}: Props & Pick<Organizers, 'organizers'> & { roster: RosterPlayer[] }): ReactNode {
  const playerId = organizers.find(({ id }) => id === access.accountId)?.playerId
  const herself = roster.find(({ id }) => id === playerId)
  return (
    <Card title={herself ? `You play as ${herself.name}` : 'Do you play?'}>
      <Form action={sayWhoIAm} values={{ groupId: access.groupId }} stored={ownPlayerFormValues(playerId)}>
        <Select
          name="playerId"
          label="Which player are you?"
          hint="A player gets her own scorecard, and her row in the standings is marked."
          options={personOptions(
            roster.filter(({ retiredAt }) => !retiredAt),
            'I don’t play',
          )}
        />
        <Submit look="secondary">This is me</Submit>
        {!herself && (
          <Submit look="quiet" name="joins" value="yes">
            I’m not on the list: add me
          </Submit>
        )}
      </Form>
    </Card>
  )
}

export function OrganizerList({ access, organizers }: Props & Pick<Organizers, 'organizers'>): ReactNode {
  return (
    <Card title="Who organizes">
      <Rows>
        {organizers.map(({ id, name, email }) => (
          <Row key={id} title={name} detail={email}>
            {organizers.length > 1 && (
              <ActionButton
                action={removeOrganizer}
                values={{ groupId: access.groupId, accountId: id }}
                look="small"
              >
                {id === access.accountId ? 'Step down' : 'Remove'}
              </ActionButton>
            )}
          </Row>
        ))}
      </Rows>
    </Card>
  )
}

export function OrganizerLinks({
  access,
  invitations,
  address,
}: Props & Pick<Organizers, 'invitations'> & { address: SiteAddress }): ReactNode {
  const { groupId, group } = access
  return (
    <Card title="Invite another organizer">
      <p className="text-soft">
        She will be able to do everything you can. Her link works once, within {KINDS.organizer.days} days.
      </p>
      <Form action={inviteOrganizer} values={{ groupId }} clearWhenDone>
        <TextField name="name" label="Her name" />
        {sendsMail() && (
          <TextField
            name="email"
            label="Her e-mail"
            type="email"
            hint="Optional. The site mails it to her."
          />
        )}
        <Submit look="secondary">Make her invitation</Submit>
      </Form>
      {invitations.length > 0 && (
        <>
          <Rows>
            {invitations.map(({ id, name, token }) => {
              const link = address.origin + organizerLinkPath(token)
              return (
                <Row key={id} title={name} detail="Invited">
                  <div className="flex flex-wrap gap-2">
                    <TextButton
                      message={organizerLinkText(group, link)}
                      label={`Text ${name} her invitation`}
                    />
                    <CopyButton text={link} label={`Copy ${name}’s invitation`} />
                    <ActionButton
                      action={withdrawOrganizerLink}
                      values={{ groupId, invitationId: id }}
                      look="quiet"
                    >
                      Withdraw
                    </ActionButton>
                  </div>
                </Row>
              )
            })}
          </Rows>
          <ReachNotice reach={address.reach} />
        </>
      )}
    </Card>
  )
}
