import type { ReactNode } from 'react'
import { AnswerButton, AnswerNoteForm, EarlierAnswer, PlusOnes } from '@/components/answers/own-answer'
import { RefreshUntilLetIn } from '@/components/joining/waiting'
import { WrongNameButton } from '@/components/joining/welcome'
import { ReadyMessage } from '@/components/messages/ready-message'
import { ButtonLink } from '@/components/ui/button'
import { NameLinks } from '@/components/ui/name-links'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { holderProofAt } from '@/lib/core/access/access'
import { attendeeOf, hasSaidNo, membersAt, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHostess } from '@/lib/core/records/night-summary'
import {
  answerInvitation,
  backOutByInvitation,
  hostByInvitation,
  saveNoteByInvitation,
} from '@/lib/features/invitations/actions'
import type { Invitation } from '@/lib/features/invitations/queries'
import type { NamedHolder } from '@/lib/features/joining/this-browser'
import { releaseText } from '@/lib/features/notices/texts'
import { mayClaimAnswer, mayClaimNote } from '@/lib/features/subs/rsvp'
import { invitationPath } from '@/lib/web/paths'
import { FindSub } from './find-sub'
import { NightPageButton, WaitingForAddress } from './letting-in'

type Props = { invitation: Invitation<'answer-invitation'>; holder: NamedHolder }

function NotComing({ invitation, holder }: Props): ReactNode {
  const sub = subFor(invitation.night, holder.player.id)
  const needsSub = !sub && traitsOf(invitation.night).takesSubs
  return (
    <>
      <Notice tone={sub ? 'good' : 'warning'}>
        <p role="status">
          You can’t come, {firstName(holder.player.name)}.{' '}
          {sub ? `${sub.name} is playing for you.` : needsSub ? 'Let’s find your sub.' : 'We’ll miss you!'}
        </p>
      </Notice>
      {needsSub && <FindSub invitation={invitation} holder={holder} />}
      <AnswerButton
        action={answerInvitation}
        coming="true"
        values={{
          token: invitation.token,
          as: holder.player.id,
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

function AnsweredElsewhere({ invitation, holder }: Props): ReactNode {
  const { id, name } = holder.player
  const attendee = attendeeOf(invitation.night, id)
  return (
    <>
      <Notice>
        {name} has answered already, on another phone:{' '}
        {attendee?.isMaybe ? 'she may come' : attendee ? 'she’s coming' : 'she can’t come'}. If that’s you,
        this phone has to be let in before it can see the address or change the answer.
      </Notice>
      {holder.phoneId && <RefreshUntilLetIn />}
      <NightPageButton invitation={invitation} holder={holder} look="primary">
        Let me in
      </NightPageButton>
    </>
  )
}

async function MemberAnswer({ invitation, holder }: Props): Promise<ReactNode> {
  if (
    !holder.isKnown &&
    !(await mayClaimAnswer(holderProofAt(invitation.link, holder, null), invitation.night))
  )
    return <AnsweredElsewhere invitation={invitation} holder={holder} />
  const { token, night } = invitation
  const { id, name } = holder.player
  const attendee = attendeeOf(night, id)
  if (!attendee && (traitsOf(night).expectsMembers || hasSaidNo(night, holder.player)))
    return <NotComing invitation={invitation} holder={holder} />
  const isHerNight = isHostess(night, id)
  const hasAnswered = attendee?.answered && (holder.isKnown || holder.phoneId !== undefined)
  const isMaybe = hasAnswered && attendee.isMaybe
  const isSettled = (hasAnswered && !isMaybe) || (isHerNight && holder.isKnown)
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
      {isSettled && !holder.isKnown && <WaitingForAddress invitation={invitation} holder={holder} />}
      {isSettled && traitsOf(night).takesGuests && (
        <PlusOnes count={attendee?.plusOnes ?? 0} action={answerInvitation} values={{ token, as: id }} />
      )}
      {isHerNight ? (
        <NightPageButton invitation={invitation} holder={holder} page="hand-over" look={look}>
          I can’t come
        </NightPageButton>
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
      {!isSettled && !isMaybe && !isHerNight && (
        <AnswerButton action={answerInvitation} coming="maybe" values={{ token, as: id, date: night.date }}>
          Maybe
        </AnswerButton>
      )}
    </>
  )
}

/** Hosting brings rights at the night, so a name that was only picked has to be let in first. */
function HostessWanted({ invitation, holder }: Props): ReactNode {
  const { token, night } = invitation
  if (!night.givenUpById || night.givenUpById === holder.player.id) return null
  return (
    <Notice tone="warning">
      <p>This night needs a hostess. The first to say yes has it.</p>
      {holder.isKnown ? (
        <ActionButton action={hostByInvitation} values={{ token, as: holder.player.id }} look="primary">
          I’ll host
        </ActionButton>
      ) : (
        <NightPageButton invitation={invitation} holder={holder} look="primary">
          I’ll host
        </NightPageButton>
      )}
    </Notice>
  )
}

function SubsSeat({ invitation: { token, night }, holder: { player } }: Props): ReactNode {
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
  holder,
  hasReleasedSub,
}: {
  invitation: Invitation<'answer-invitation'>
  holder: NamedHolder | null
  hasReleasedSub: boolean
}): Promise<ReactNode> {
  const [path, members] = [invitationPath(invitation.token), membersAt(invitation.night)]
  if (!holder)
    return (
      <section aria-label="Pick your name" className="flex flex-col gap-3">
        <h2 className="text-center text-xl">Are you coming? Tap your name.</h2>
        <NameLinks path={path} people={members} />
      </section>
    )
  const isHerOwnAnswer =
    holder.isKnown || (await mayClaimNote(holderProofAt(invitation.link, holder, null), invitation.night))
  const Answer = members.some(({ id }) => id === holder.player.id) ? MemberAnswer : SubsSeat
  return (
    <section aria-label="Your answer" className="flex flex-col gap-3">
      {Answer === MemberAnswer && <HostessWanted invitation={invitation} holder={holder} />}
      <Answer invitation={invitation} holder={holder} />
      {Answer === MemberAnswer && isHerOwnAnswer && (
        <AnswerNoteForm
          night={invitation.night}
          playerId={holder.player.id}
          action={saveNoteByInvitation}
          values={{ token: invitation.token, as: holder.player.id }}
        />
      )}
      {hasReleasedSub && (
        <>
          <h2 className="text-xl">Let your sub know</h2>
          <ReadyMessage message={releaseText(invitation.night)} />
        </>
      )}
      {!holder.isKnown && (
        <div>
          {holder.phoneId ? (
            <WrongNameButton groupId={invitation.night.groupId} name={holder.player.name} back={path} />
          ) : (
            <ButtonLink look="quiet" href={`${path}?as=nobody`}>
              I’m not {holder.player.name}
            </ButtonLink>
          )}
        </div>
      )}
    </section>
  )
}
