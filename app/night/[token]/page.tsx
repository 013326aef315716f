import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { cache, type ReactNode } from 'react'
import { NightWords } from '@/components/announcements/night-words'
import { InvitationCover } from '@/components/covers/cover'
import { SignUpLink } from '@/components/fundraiser/links'
import { InviteAnswer } from '@/components/invites/answer'
import { GuestList, InvitePlace, NextDate, Winners } from '@/components/invites/details'
import { IntoTheNight } from '@/components/invites/letting-in'
import { Claims } from '@/components/joining/claims'
import { RemindMe } from '@/components/notices/remind-me'
import { Transfers } from '@/components/paying/transfers'
import { PICTURE_SIZE } from '@/components/site/chat-picture'
import { Invitation } from '@/components/site/invitation'
import { Notice } from '@/components/ui/notice'
import { allowedAt, holderProofAt } from '@/lib/core/access/access'
import { withRight } from '@/lib/core/links/open-link'
import { attendeeOf, isStillToPlay } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, isOver } from '@/lib/core/records/night-summary'
import { coverOf } from '@/lib/features/covers/covers'
import { guestOf, maySeeAddress } from '@/lib/features/invites/holder'
import { findInvite } from '@/lib/features/invites/queries'
import { previewOf } from '@/lib/features/invites/words'
import { listOwnDebtsAt } from '@/lib/features/paying/queries'
import { signedInViewer } from '@/lib/web/current'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { invitePath, nightPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'
import { sharedAddress } from '@/lib/web/shared-address'

const inviteAt = cache((token: string) => linkPage(token, () => findInvite(token, 'see-invite')))

export async function generateMetadata({ params }: TokenProps): Promise<Metadata> {
  const invite = await inviteAt((await params).token)
  if (!invite) return {}
  const { group, title, when, hosts } = previewOf(invite)
  const url = `${(await sharedAddress()).origin}${invitePath(invite.token)}/picture`
  return {
    openGraph: {
      title: `${title}: ${when}`,
      description: `${group}. ${hosts}.`,
      images: [{ url, ...PICTURE_SIZE }],
    },
    twitter: { card: 'summary_large_image' },
  }
}

export default async function InvitePage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, { as, released }] = await Promise.all([params, searchParams])
  const invite = await inviteAt(token)
  if (!invite)
    return (
      <Invitation
        title="This invitation no longer works"
        lead="Look for a newer one in your group text, or ask the hostess."
      />
    )
  const { link, night } = invite
  const { group, title, when, hosts } = previewOf(invite)
  const [viewer, answering] = [await signedInViewer(link.group.id), withRight(link, 'answer-invite')]
  if (!answering && viewer && allowedAt(viewer, night, 'see-night')) redirect(nightPath(night))
  const guest = answering && (await guestOf(invite, as?.toString()))
  const isToCome = isStillToPlay(night, link.group.today)
  const saidYes = isToCome && attendeeOf(night, viewer?.player?.id)?.answered
  const transfers = answering?.owner ? await listOwnDebtsAt(holderProofAt(answering, guest, null), night) : []
  return (
    <Invitation
      banner={<InvitationCover name={coverOf(night)} above={group} title={title} />}
      title={title}
      lead={
        <>
          <strong className="block text-lg text-ink">{when}</strong>
          {hosts}
        </>
      }
    >
      <InvitePlace invite={invite} guest={guest} />
      {answering && !isOver(night, link.group) && (
        <NightWords night={night} mayKnowAddress={maySeeAddress(invite, guest)} />
      )}
      {night.status === 'cancelled' && (
        <Notice tone="problem">
          {night.postponed ? 'This night is postponed. A new date will follow.' : 'This night is off. Sorry!'}
        </Notice>
      )}
      {!isAhead(night, link.group.today) && <NextDate invite={invite} />}
      {answering && traitsOf(night).hasSignUp && <SignUpLink access={holderProofAt(answering, null, null)} />}
      {answering && !traitsOf(night).hasSignUp && isToCome && (
        <InviteAnswer
          invite={{ ...invite, link: answering }}
          guest={guest}
          hasReleasedSub={released !== undefined}
        />
      )}
      {viewer && <Claims viewer={viewer} nightId={night.id} />}
      {viewer && saidYes && <RemindMe viewer={viewer} />}
      {night.status === 'closed' ? <Winners night={night} /> : <GuestList night={night} />}
      <Transfers transfers={transfers} playerId={link.owner?.id} token={token} />
      <div className="flex flex-col items-center">
        <IntoTheNight invite={invite} guest={guest} look="quiet">
          Everything about this night
        </IntoTheNight>
        {!viewer && !guest && <p className="text-center text-sm text-soft">First, tell us who you are.</p>}
      </div>
    </Invitation>
  )
}
