import type { ReactNode } from 'react'
import { CardForNoSignal } from '@/components/cards/card-for-no-signal'
import { CardTable } from '@/components/cards/card-table'
import { PartyCosts } from '@/components/collections/party-costs'
import { RaffleWinners, SignUpsSoFar } from '@/components/fundraiser/on-the-night'
import { Claims } from '@/components/joining/claims'
import { LiveRefresh } from '@/components/live/live-refresh'
import { HostingOffer } from '@/components/nights/hosting-offer'
import { NightButtons } from '@/components/nights/night-buttons'
import { NightDetails } from '@/components/nights/night-details'
import { NightBanner } from '@/components/nights/night-heading'
import { HostingStepButton } from '@/components/nights/night-links'
import { NightMenu } from '@/components/nights/night-menu'
import { NightTransfers } from '@/components/paying/transfers'
import { NightPhotoCard } from '@/components/photos/night-photo'
import { PreparationCards } from '@/components/schedule/preparations'
import { SwapQuestion } from '@/components/schedule/swap-question'
import { backTo } from '@/components/site/back'
import { NightAfterwards } from '@/components/story/night-afterwards'
import { OwnAnswerNote, Rsvp } from '@/components/subs/rsvp'
import { SubThanks } from '@/components/subs/sub-thanks'
import { WhosComing } from '@/components/subs/whos-coming'
import { Card } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { formatDate } from '@/lib/base/text/dates'
import { allowed, allowedAt } from '@/lib/core/access/access'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHost, needsHostess } from '@/lib/core/records/night-summary'
import { findHostingStep } from '@/lib/features/notices/queries'
import { listSwaps } from '@/lib/features/schedule/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps, type QueryProps } from '@/lib/web/pages'

export default async function NightPage(props: NightPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'see-night')
  const query = await props.searchParams
  const { today } = viewer.group
  const date = formatDate(night.date, night.date.slice(0, 4) === today.slice(0, 4) ? 'day' : 'full')
  const [member, runs] = [allowed(viewer, 'see-group'), allowedAt(viewer, night, 'run-night')]
  const hosts = isHost(night, viewer.player?.id)
  const isComing = night.status === 'planned'
  const swaps = member && runs && isComing ? await listSwaps(member) : []
  const step = runs && isComing && !needsHostess(night) ? await findHostingStep(runs, night) : undefined
  const thanks = <SubThanks viewer={viewer} night={night} />
  const details = (
    <Card>
      {traitsOf(night).hasSignUp && <SignUpsSoFar viewer={viewer} night={night} />}
      <NightDetails viewer={viewer} night={night} />
      {step && <HostingStepButton night={night} step={step} look={hosts ? 'primary' : 'secondary'} />}
      <NightButtons viewer={viewer} night={night} />
      {traitsOf(night).hasSignUp && <RaffleWinners viewer={viewer} night={night} />}
      <Rsvp viewer={viewer} night={night} />
      <OwnAnswerNote viewer={viewer} night={night} />
      {needsHostess(night) && <HostingOffer viewer={viewer} night={night} />}
    </Card>
  )

  return (
    <Page
      wide
      title={date}
      back={backTo(night.groupId, 'nights')}
      banner={<NightBanner night={night} date={date} today={today} />}
    >
      {night.status === 'open' && <LiveRefresh {...nightFields(night)} cards />}
      <CardForNoSignal viewer={viewer} nights={[night]} />
      {night.status === 'closed' && traitsOf(night).hasGame ? (
        <NightAfterwards viewer={viewer} night={night} details={details} reveals={'reveal' in query} />
      ) : (
        <Columns>
          <Stack>
            {swaps.map(
              (swap) =>
                swap.asked.id === night.id && <SwapQuestion key={swap.id} viewer={viewer} swap={swap} />,
            )}
            {'seated' in query && thanks}
            {details}
            {!('seated' in query) && thanks}
            <NightTransfers viewer={viewer} night={night} />
            <NightPhotoCard viewer={viewer} night={night} />
          </Stack>
          <Stack>
            <Claims viewer={viewer} nightId={night.id} />
            {night.status !== 'cancelled' &&
              (night.scoringStarted ? (
                <CardTable night={night} viewerId={viewer.player?.id} />
              ) : (
                <WhosComing viewer={viewer} night={night} step={step} />
              ))}
            <PreparationCards
              viewer={viewer}
              night={night}
              view={hosts ? (traitsOf(night).hasGame ? 'brief' : 'hostess') : 'guest'}
            />
            {traitsOf(night).takesGuests && <PartyCosts viewer={viewer} night={night} />}
            <NightMenu viewer={viewer} night={night} step={step} />
          </Stack>
        </Columns>
      )}
    </Page>
  )
}
