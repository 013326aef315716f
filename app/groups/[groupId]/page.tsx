import type { ReactNode } from 'react'
import { ConfirmReminder } from '@/components/accounts/confirm-reminder'
import { Attention } from '@/components/home/attention'
import { ForNoSignal } from '@/components/home/for-no-signal'
import { MoneyDue } from '@/components/home/money-due'
import { NextSteps } from '@/components/home/next-steps'
import { NightInvitation, OtherNight } from '@/components/home/night-invitation'
import { CalledOff, UnclosedNights } from '@/components/home/other-nights'
import { LastNight, Leaders } from '@/components/home/results'
import { SeatNews } from '@/components/home/seat-news'
import { Arrivals } from '@/components/joining/arrivals'
import { Claims } from '@/components/joining/claims'
import { LiveRefresh } from '@/components/live/live-refresh'
import { Calls } from '@/components/messages/calls'
import { MessageToSend } from '@/components/messages/manual-message-form'
import { KeepACopy, SiteTroubles } from '@/components/recovery/safekeeping'
import { Empty } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { firstName } from '@/lib/base/text/names'
import { ordinal } from '@/lib/base/text/words'
import { allowed, allowedAt } from '@/lib/core/access/access'
import type { NightRecord } from '@/lib/core/records/night'
import { isHost, isOver } from '@/lib/core/records/night-summary'
import { isJustOver, nightsInView, waitsForTheGame } from '@/lib/features/nights/queries'
import { findManualMessage } from '@/lib/features/notices/manual-messages'
import { listWhoIsIn } from '@/lib/features/roster/queries'
import { findStandings } from '@/lib/features/standings/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function HomePage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'enter-group')
  const member = allowed(viewer, 'see-group')
  const organizer = allowed(viewer, 'manage-group')
  const payer = allowed(viewer, 'choose-how-paid')
  const [nights, standings, links] = await Promise.all([
    nightsInView(access, member),
    member && findStandings(member),
    organizer && listWhoIsIn(organizer),
  ])
  const { open, next, last } = nights
  const isTonight = ({ date }: NightRecord): boolean => date === viewer.group.today
  const invitation = (night: NightRecord): ReactNode => (
    <NightInvitation key={night.id} viewer={viewer} night={night} last={last} />
  )
  const unclosed = nights.all.filter((night) => night.status === 'open' && isOver(night, viewer.group))
  // One night that nobody closed is a job for those who can close it. More than one would bury the rest of the page.
  const isHerJob = (night: NightRecord): boolean =>
    unclosed.length === 1 && allowedAt(viewer, night, 'record-night') !== null
  const current = open.filter((night) => !isOver(night, viewer.group) || isHerJob(night))
  // On the day, the page is about tonight, and last month and next step back.
  const isTheDay = open.some(isTonight)
  const runsANight = member && (organizer || nights.all.some((night) => isHost(night, member.playerId)))
  const manualMessage = runsANight ? await findManualMessage(member) : undefined
  const messageCard = member && manualMessage && (
    <MessageToSend access={member} manualMessage={manualMessage} />
  )
  const messageWaits = manualMessage && waitsForTheGame(manualMessage.night, open.filter(isTonight))
  const lastNight = last && !isTheDay && <LastNight viewer={viewer} night={last} />
  const winnersLead = last && isJustOver(last, viewer.group.today)
  const place = standings?.members.find(({ player }) => player === viewer.player?.id)?.rank

  return (
    <Page
      wide
      title={`Hello, ${firstName(viewer.player?.name ?? viewer.organizer?.name ?? 'there')}`}
      lead={place && `You’re ${ordinal(place)} in the ${standings?.season.name} standings.`}
    >
      {open[0] && (
        <LiveRefresh {...nightFields(open[0])} cards={allowedAt(viewer, open[0], 'record-night') !== null} />
      )}
      <ForNoSignal viewer={viewer} nights={nights} />
      <Columns>
        <Stack>
          {organizer && <SiteTroubles />}
          {organizer && <ConfirmReminder />}
          <CalledOff nights={nights.all} today={viewer.group.today} />
          {!messageWaits && messageCard}
          {open.filter(isTonight).map(invitation)}
          {messageWaits && messageCard}
          {runsANight && <Calls viewer={viewer} />}
          <Claims viewer={viewer} />
          <Attention viewer={viewer} nights={nights} />
          {current.filter((night) => !isTonight(night)).map(invitation)}
          {winnersLead && lastNight}
          {next && !isTheDay && invitation(next)}
          {member && <SeatNews access={member} />}
          {links && <NextSteps viewer={viewer} links={links} nights={nights} />}
          {!organizer && current.length === 0 && !next && (
            <Empty title="Nothing planned yet">
              <p>
                {member
                  ? 'When your organizer adds the next night, it will be here.'
                  : 'When you have a seat at a night, it will be here.'}
              </p>
            </Empty>
          )}
        </Stack>
        <Stack>
          {organizer && <Arrivals access={organizer} />}
          {organizer && <KeepACopy viewer={viewer} />}
          {payer && <MoneyDue access={payer} nights={[...open, ...(last ? [last] : [])]} />}
          {next && isTheDay && <OtherNight viewer={viewer} night={next} />}
          <UnclosedNights nights={unclosed.filter(({ id }) => !current.some((night) => night.id === id))} />
          {!winnersLead && lastNight}
          {standings && standings.nights > 0 && <Leaders viewer={viewer} standings={standings} />}
        </Stack>
      </Columns>
    </Page>
  )
}
