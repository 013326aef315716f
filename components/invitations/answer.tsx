import type { ReactNode } from 'react'
import { AnswerButton } from '@/components/answers/answer-button'
import { KeepLooking } from '@/components/joining/waiting'
import { NotHer } from '@/components/joining/youre-in'
import { ReadyMessage } from '@/components/messages/ready-message'
import { AnswerNoteForm } from '@/components/subs/answer-notes'
import { EarlierAnswer } from '@/components/subs/earlier-answer'
import { PlusOnes } from '@/components/subs/plus-ones'
import { ButtonLink } from '@/components/ui/button'
import { NameLinks } from '@/components/ui/name-links'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { holderProofAt } from '@/lib/core/access/access'
import { attendeeOf, hasSaidNo, membersAt, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import {
  answerInvitation,
  backOutByInvitation,
  hostByInvitation,
  saveNoteByInvitation,
} from '@/lib/features/invitations/actions'

import type { Invitation } from '@/lib/features/invitations/queries'
import type { NamedHolder } from '@/lib/features/joining/arriving'
import { releaseText } from '@/lib/features/notices/texts'
import { mayClaimNote } from '@/lib/features/subs/answer-notes'
import { mayClaimAnswer } from '@/lib/features/subs/rsvp'
import { invitationPath } from '@/lib/web/paths'
import { FindSub } from './find-sub'
import { IntoTheNight, WaitingForAddress } from './letting-in'

type Props = { invitation: Invitation<'answer-invitation'>; guest: NamedHolder }

function NotComing({ invitation, guest }: Props): ReactNode {
  const sub = subFor(invitation.night, guest.player.id)
  const needsSub = !sub && traitsOf(invitation.night).takesSubs
  return (
    <>
      <Notice tone={sub ? 'good' : 'warning'}>
        <p role="status">
          You can’t come, {firstName(guest.player.name)}.{' '}
          {sub ? `${sub.name} is playing for you.` : needsSub ? 'Let’s find your sub.' : 'We’ll miss you!'}
        </p>
      </Notice>
      {needsSub && <FindSub invitation={invitation} guest={guest} />}
      <AnswerButton
        action={answerInvitation}
        coming="true"
        values={{
          token: invitation.token,
          as: guest.player.id,
          date: invitation.night.date,

          releaseSub: sub && 'yes',
        }}
        look="quiet"
      >
        I can come after all
      </AnswerButton>
    </>
  )
}

function AnsweredElsewhere({ invitation, guest }: Props): ReactNode {
  const { id, name } = guest.player
  const attendee = attendeeOf(invitation.night, id)
  return (
    <>
      <Notice>
        {name} has answered already, on another phone:{' '}
        {attendee?.isMaybe ? 'she may come' : attendee ? 'she’s coming' : 'she can’t come'}. If that’s you,
        this phone has to be let in before it can see the address or change the answer.
      </Notice>
      {guest.phoneId && <KeepLooking />}
      <IntoTheNight invitation={invitation} guest={guest} look="primary">
        Let me in
      </IntoTheNight>
    </>
  )
}

async function MemberAnswer({ invitation, guest }: Props): Promise<ReactNode> {
  if (
    !guest.isKnown &&
    !(await mayClaimAnswer(holderProofAt(invitation.link, guest, null), invitation.night))
  )
    return <AnsweredElsewhere invitation={invitation} guest={guest} />
  const { token, night } = invitation
  const { id, name } = guest.player
  const attendee = attendeeOf(night, id)
  if (!attendee && (traitsOf(night).expectsMembers || hasSaidNo(night, guest.player)))
    return <NotComing invitation={invitation} guest={guest} />
  const isHostess = night.hosts[0]?.id === id
  const hasAnswered = attendee?.answered && (guest.isKnown || guest.phoneId !== undefined)
  const isMaybe = hasAnswered && attendee.isMaybe
  const isSettled = (hasAnswered && !isMaybe) || (isHostess && guest.isKnown)
  const look = isSettled ? 'quiet' : 'secondary'
  return (
    <>
      {isSettled ? (
        <Notice tone="good">
          <p role="status">
            {attendee?.answered ? 'You’re coming' : 'It’s your night'}, {firstName(name)}!
          </p>
        </Notice>
      ) : (
        <>
          <h2 className="text-center text-xl">Are you coming, {firstName(name)}?</h2>
          <EarlierAnswer night={night} playerId={id} />
          {isMaybe && (
            <Notice>
              <p role="status">You said maybe. Your seat is kept. Say here when you know.</p>
            </Notice>
          )}
          <AnswerButton
            action={answerInvitation}
            coming="true"
            values={{ token, as: id, date: invitation.night.date }}
            look="primary"
          >
            I’m coming
          </AnswerButton>
        </>
      )}
      {isSettled && !guest.isKnown && <WaitingForAddress invitation={invitation} guest={guest} />}
      {isSettled && traitsOf(night).takesGuests && (
        <PlusOnes count={attendee?.plusOnes ?? 0} action={answerInvitation} values={{ token, as: id }} />
      )}
      {isHostess ? (
        <IntoTheNight invitation={invitation} guest={guest} page="hand-over" look={look}>
          I can’t come
        </IntoTheNight>
      ) : (
        <AnswerButton
          action={answerInvitation}
          coming="false"
          values={{ token, as: id, date: invitation.night.date }}
          look={look}
        >
          I can’t come
        </AnswerButton>
      )}
      {!isSettled && !isMaybe && !isHostess && (
        <AnswerButton action={answerInvitation} coming="maybe" values={{ token, as: id, date: night.date }}>
          Maybe
        </AnswerButton>
      )}
    </>
  )
}

/** Hosting brings rights at the night, so a name that was only picked has to be let in first. */
function HostessWanted({ invitation, guest }: Props): ReactNode {
  const { token, night } = invitation
  if (!night.givenUpById || night.givenUpById === guest.player.id) return null
  return (
    <Notice tone="warning">
      <p>This night needs a hostess. The first to say yes has it.</p>
      {guest.isKnown ? (
        <ActionButton action={hostByInvitation} values={{ token, as: guest.player.id }} look="primary">
          I’ll host
        </ActionButton>
      ) : (
        <IntoTheNight invitation={invitation} guest={guest} look="primary">
          I’ll host
        </IntoTheNight>
      )}
    </Notice>
  )
}

function SubsSeat({ invitation: { token, night }, guest: { player } }: Props): ReactNode {
  const attendee = attendeeOf(night, player.id)
  if (!attendee) return <Notice>You don’t have a seat at this one, {firstName(player.name)}.</Notice>
  return (
    <>
      <Notice tone="good">
        {attendee.forPlayer ? `You’re playing for ${attendee.forPlayer.name}` : 'You have a seat'}. Thank you!
      </Notice>
      <ActionButton action={backOutByInvitation} values={{ token, as: player.id }} look="quiet">
        I can’t make it after all
      </ActionButton>
    </>
  )
}

export async function InvitationAnswer({
  invitation,
  guest,
  hasReleasedSub,
}: {
  invitation: Invitation<'answer-invitation'>
  guest: NamedHolder | null
  hasReleasedSub: boolean
}): Promise<ReactNode> {
  const [path, members] = [invitationPath(invitation.token), membersAt(invitation.night)]
  if (!guest)
    return (
      <section aria-label="Pick your name" className="flex flex-col gap-3">
        <h2 className="text-center text-xl">Are you coming? Tap your name.</h2>
        <NameLinks path={path} people={members} />
      </section>
    )
  const isHerOwnAnswer =
    guest.isKnown || (await mayClaimNote(holderProofAt(invitation.link, guest, null), invitation.night))
  const Answer = members.some(({ id }) => id === guest.player.id) ? MemberAnswer : SubsSeat
  return (
    <section aria-label="Your answer" className="flex flex-col gap-3">
      {Answer === MemberAnswer && <HostessWanted invitation={invitation} guest={guest} />}
      <Answer invitation={invitation} guest={guest} />
      {Answer === MemberAnswer && isHerOwnAnswer && (
        <AnswerNoteForm
          night={invitation.night}
          playerId={guest.player.id}
          action={saveNoteByInvitation}
          values={{ token: invitation.token, as: guest.player.id }}
        />
      )}
      {hasReleasedSub && (
        <>
          <h2 className="text-xl">Let your sub know</h2>
          <ReadyMessage message={releaseText(invitation.night)} />
        </>
      )}
      {!guest.isKnown && (
        <div>
          {guest.phoneId ? (
            <NotHer groupId={invitation.night.groupId} name={guest.player.name} back={path} />
          ) : (
            <ButtonLink look="quiet" href={`${path}?as=nobody`}>
              I’m not {guest.player.name}
            </ButtonLink>
          )}
        </div>
      )}
    </section>
  )
}
