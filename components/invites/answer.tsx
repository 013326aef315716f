import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { PlusOnes } from '@/components/subs/plus-ones'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { NameLinks } from '@/components/ui/name-links'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { attendeeOf, hasSaidNo, membersAt, subFor } from '@/lib/core/records/night'
import { expectsMembers, takesSubs } from '@/lib/core/records/night-summary'
import { answerInvite, backOutByInvite } from '@/lib/features/invites/actions'
import type { Guest } from '@/lib/features/invites/holder'
import type { Invite } from '@/lib/features/invites/queries'
import { releaseText } from '@/lib/features/messages/texts'
import { invitePath, nightPath } from '@/lib/web/paths'
import { FindSub } from './find-sub'

type Props = { invite: Invite; guest: Guest }

function NotComing({ invite, guest }: Props): ReactNode {
  const sub = subFor(invite.night, guest.player.id)
  const needsSub = !sub && takesSubs(invite.night)
  return (
    <>
      <Notice tone={sub ? 'good' : 'warning'}>
        <p role="status">
          You can’t come, {firstName(guest.player.name)}.{' '}
          {sub ? `${sub.name} is playing for you.` : needsSub ? 'Let’s find your sub.' : 'We’ll miss you!'}
        </p>
      </Notice>
      {needsSub && <FindSub invite={invite} guest={guest} />}
      <ActionButton
        action={answerInvite}
        values={{ token: invite.token, as: guest.player.id, coming: 'true', releaseSub: sub && 'yes' }}
        look="quiet"
      >
        I can come after all
      </ActionButton>
    </>
  )
}

function MemberAnswer({ invite, guest }: Props): ReactNode {
  const { token, night } = invite
  const { id, name } = guest.player
  const attendee = attendeeOf(night, id)
  if (!attendee && (expectsMembers(night) || hasSaidNo(night, guest.player)))
    return <NotComing invite={invite} guest={guest} />
  const isHostess = night.hosts[0]?.id === id
  const isSettled = (attendee?.answered && guest.hasAnswered) || (isHostess && guest.isKnown)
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
          <ActionButton action={answerInvite} values={{ token, as: id, coming: 'true' }} look="primary">
            I’m coming
          </ActionButton>
        </>
      )}
      {isSettled && night.kind === 'party' && (
        <PlusOnes count={attendee?.plusOnes ?? 0} action={answerInvite} values={{ token, as: id }} />
      )}
      {isHostess && !guest.isKnown ? (
        <Disclosure summary="I can’t come">
          <p>
            It’s your night, so someone must take it over. Tell your organizer, or ask to be let in on this
            phone and hand it over yourself.
          </p>
          <ButtonLink look="secondary" href={nightPath(night, 'hand-over')}>
            Hand my night over
          </ButtonLink>
        </Disclosure>
      ) : isHostess ? (
        <ButtonLink look={look} href={nightPath(night, 'hand-over')}>
          I can’t come
        </ButtonLink>
      ) : (
        <ActionButton action={answerInvite} values={{ token, as: id, coming: 'false' }} look={look}>
          I can’t come
        </ActionButton>
      )}
    </>
  )
}

function SubsSeat({ invite: { token, night }, guest: { player } }: Props): ReactNode {
  const attendee = attendeeOf(night, player.id)
  if (!attendee) return <Notice>You don’t have a seat at this one, {firstName(player.name)}.</Notice>
  return (
    <>
      <Notice tone="good">
        {attendee.forPlayer ? `You’re playing for ${attendee.forPlayer.name}` : 'You have a seat'}. Thank you!
      </Notice>
      <ActionButton action={backOutByInvite} values={{ token, as: player.id }} look="quiet">
        I can’t make it after all
      </ActionButton>
    </>
  )
}

export function InviteAnswer({
  invite,
  guest,
  hasReleasedSub,
}: {
  invite: Invite
  guest: Guest | null
  hasReleasedSub: boolean
}): ReactNode {
  const [path, members] = [invitePath(invite.token), membersAt(invite.night)]
  if (!guest)
    return (
      <section aria-label="Pick your name" className="flex flex-col gap-3">
        <h2 className="text-center text-xl">Are you coming? Tap your name.</h2>
        <NameLinks path={path} people={members} />
      </section>
    )
  const Answer = members.some(({ id }) => id === guest.player.id) ? MemberAnswer : SubsSeat
  return (
    <section aria-label="Your answer" className="flex flex-col gap-3">
      <Answer invite={invite} guest={guest} />
      {hasReleasedSub && (
        <>
          <h2 className="text-xl">Let your sub know</h2>
          <ReadyMessage message={releaseText(invite.night)} />
        </>
      )}
      {!guest.isKnown && (
        <div>
          <ButtonLink look="quiet" href={`${path}?as=nobody`}>
            I’m not {guest.player.name}
          </ButtonLink>
        </div>
      )}
    </section>
  )
}
