import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { cache, type ReactNode } from 'react'
import { NightWords } from '@/components/announcements/night-words'
import { InvitationCover } from '@/components/covers/cover'
import { SignUpLink } from '@/components/fundraiser/on-the-night'
import { InvitationAnswer } from '@/components/invitations/answer'
import { GuestList, InvitationPlace, NextDate, Winners } from '@/components/invitations/details'
import { NightPageButton } from '@/components/invitations/letting-in'
import { Claims } from '@/components/joining/claims'
import { RemindMe } from '@/components/notices/remind-me'
import { Transfers } from '@/components/paying/transfers'
import { PICTURE_SIZE } from '@/components/site/chat-picture'
import { StandalonePage } from '@/components/site/standalone-page'
import { Notice } from '@/components/ui/notice'
import { allowedAt, holderProofAt } from '@/lib/core/access/access'
import { withRight } from '@/lib/core/links/open-link'
import { attendeeOf, isStillToPlay } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, isOver } from '@/lib/core/records/night-summary'
import { coverOf } from '@/lib/features/covers/covers'
import { invitationHolder, maySeeAddress } from '@/lib/features/invitations/holder'
import { findInvitation } from '@/lib/features/invitations/queries'
import { previewOf } from '@/lib/features/invitations/words'
import { listOwnDebtsAt } from '@/lib/features/paying/queries'
import { signedInViewer } from '@/lib/web/current'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { invitationPath, nightPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'
import { sharedAddress } from '@/lib/web/shared-address'

const invitationAt = cache((token: string) => linkPage(token, () => findInvitation(token, 'open-invitation')))

export async function generateMetadata({ params }: TokenProps): Promise<Metadata> {
  const invitation = await invitationAt((await params).token)
  if (!invitation) return {}
  const { group, title, when, hosts } = previewOf(invitation)
  const url = `${(await sharedAddress()).origin}${invitationPath(invitation.token)}/picture`
  return {
    openGraph: {
      title: `${title}: ${when}`,
      description: `${group}. ${hosts}.`,
      images: [{ url, ...PICTURE_SIZE }],
    },
    twitter: { card: 'summary_large_image' },
  }
}

export default async function InvitationPage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, { as, released }] = await Promise.all([params, searchParams])
  const invitation = await invitationAt(token)
  if (!invitation)
    return (
      <StandalonePage
        title="This invitation no longer works"
        lead="Look for a newer one in your group text, or ask the hostess."
      />
    )
  const { link, night } = invitation
  const { group, title, when, hosts } = previewOf(invitation)
  const [viewer, answering] = [await signedInViewer(link.group.id), withRight(link, 'answer-invitation')]
  if (!answering && viewer && allowedAt(viewer, night, 'see-night')) redirect(nightPath(night))
  const holder = answering && (await invitationHolder(invitation, as?.toString()))
  const isToCome = isStillToPlay(night, link.group.today)
  const saidYes = isToCome && attendeeOf(night, viewer?.player?.id)?.answered
  const transfers = answering?.owner
    ? await listOwnDebtsAt(holderProofAt(answering, holder, null), night)
    : []
  return (
    <StandalonePage
      banner={<InvitationCover name={coverOf(night)} above={group} title={title} />}
      title={title}
      lead={
        <>
          <strong className="block text-lg text-ink">{when}</strong>
          {hosts}
        </>
      }
    >
      <InvitationPlace invitation={invitation} holder={holder} />
      {answering && !isOver(night, link.group) && (
        <NightWords night={night} mayKnowAddress={maySeeAddress(invitation, holder)} />
      )}
      {night.status === 'cancelled' && (
        <Notice tone="problem">
          {night.postponed ? 'This night is postponed. A new date will follow.' : 'This night is off. Sorry!'}
        </Notice>
      )}
      {!isAhead(night, link.group.today) && <NextDate invitation={invitation} viewer={viewer} />}
      {answering && traitsOf(night).hasSignUp && <SignUpLink access={holderProofAt(answering, null, null)} />}
      {answering && !traitsOf(night).hasSignUp && isToCome && (
        <InvitationAnswer
          invitation={{ ...invitation, link: answering }}
          holder={holder}
          hasReleasedSub={released !== undefined}
        />
      )}
      {viewer && <Claims viewer={viewer} nightId={night.id} />}
      {viewer && saidYes && <RemindMe viewer={viewer} />}
      {night.status === 'closed' ? <Winners night={night} /> : <GuestList night={night} />}
      <Transfers transfers={transfers} playerId={link.owner?.id} token={token} />
      <div className="flex flex-col items-center">
        <NightPageButton invitation={invitation} holder={holder} look="quiet">
          Everything about this night
        </NightPageButton>
        {!viewer && !holder && <p className="text-center text-sm text-soft">First, tell us who you are.</p>}
      </div>
    </StandalonePage>
  )
}
