import { Armchair, CalendarClock, House, MailWarning, MapPin } from 'lucide-react'
import type { ReactNode } from 'react'
import { SwapAnswerCard, SwapQuestion } from '@/components/schedule/swap-question'
import { Card } from '@/components/ui/card'
import { LinkRow, Rows } from '@/components/ui/rows'
import { formatDate } from '@/lib/base/text/dates'
import { counted } from '@/lib/base/text/words'
import { addDays } from '@/lib/bunco/dates'
import { type Access, allowed, allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { isStillToPlay } from '@/lib/core/records/night'
import { isAhead, isHost, isHostess, needsHostess } from '@/lib/core/records/night-summary'
import { describeWhen } from '@/lib/core/words/nights'
import { listFailures } from '@/lib/features/delivery/queries'
import { type NightsInView, openAndNext } from '@/lib/features/nights/queries'
import { listSwaps } from '@/lib/features/schedule/queries'
import { findSwapAnswer } from '@/lib/features/schedule/swaps'
import { requestsSentTo } from '@/lib/features/subs/queries'
import { subsStillWanted } from '@/lib/features/subs/words'
import { groupPath, nightPath, subRequestPath } from '@/lib/web/paths'

type Item = { href: string; icon: ReactNode; title: string; detail: string }

const HOSTESS_WANTED_DAYS = 45
const PLACE_WANTED_DAYS = 7

function subsWantedItems(viewer: Viewer, nights: NightsInView): Item[] {
  return openAndNext(nights).flatMap((night) => {
    const wanted = allowedAt(viewer, night, 'run-night') ? subsStillWanted(night, viewer.group.today) : []
    return wanted.length === 0
      ? []
      : {
          href: nightPath(night),
          icon: <Armchair />,
          title: `Seats still open on ${formatDate(night.date, 'day')}`,
          detail: wanted.join('; '),
        }
  })
}

function placeWantedItems(viewer: Viewer, nights: NightsInView): Item[] {
  const { today } = viewer.group
  return openAndNext(nights)
    .filter((night) => isStillToPlay(night, today) && night.date <= addDays(today, PLACE_WANTED_DAYS))
    .filter((night) => !night.place && !needsHostess(night) && allowedAt(viewer, night, 'run-night'))
    .map((night) => ({
      href: nightPath(night, 'edit'),
      icon: <MapPin />,
      title: `${formatDate(night.date, 'day')} has no address yet`,
      detail: 'Those who are coming don’t know where to go.',
    }))
}

function dateWantedItems(viewer: Viewer, { all }: NightsInView): Item[] {
  return all
    .filter((night) => night.postponed && (viewer.organizer !== null || isHost(night, viewer.player?.id)))
    .map((night) => ({
      href: nightPath(night, 'postpone'),
      icon: <CalendarClock />,
      title: `${formatDate(night.date, 'day')} needs a new date`,
      detail: 'It was postponed.',
    }))
}

function hostessWantedItems({ organizer, group }: Viewer, { all }: NightsInView): Item[] {
  return all
    .filter((night) => organizer !== null && isAhead(night, group.today) && needsHostess(night))
    .filter(({ hosts, date }) => hosts.length > 0 || date <= addDays(group.today, HOSTESS_WANTED_DAYS))
    .map(({ date, hosts: [retired] }) => ({
      href: groupPath(group.id, 'hosting'),
      icon: <House />,
      title: `${formatDate(date, 'day')} needs a hostess`,
      detail: retired ? `${retired.name} has retired.` : 'Nobody has it yet.',
    }))
}

async function failureItems(access: Access<'manage-group'>): Promise<Item[]> {
  const failures = await listFailures(access)
  if (failures.length === 0) return []
  const title = `${counted(failures.length, 'message')} didn’t go out`
  return [{ href: groupPath(access.groupId, 'mail'), icon: <MailWarning />, title, detail: 'See why.' }]
}

/** Whatever is waiting for this viewer. Most days it is nothing. */
export async function Attention({
  viewer,
  nights,
}: {
  viewer: Viewer
  nights: NightsInView
}): Promise<ReactNode> {
  const organizer = allowed(viewer, 'manage-group')
  const member = allowed(viewer, 'see-group')
  const sub = viewer.player?.role === 'sub' && allowed(viewer, 'choose-own-reminders')
  const hostsSoon = nights.all.some(
    (night) => isAhead(night, viewer.group.today) && isHostess(night, viewer.player?.id),
  )
  const [swaps, swapAnswer, requests, failures] = await Promise.all([
    member && hostsSoon ? listSwaps(member) : [],
    member && hostsSoon && findSwapAnswer(member, nights.all),
    sub ? requestsSentTo(sub) : [],
    organizer ? failureItems(organizer) : [],
  ])
  const items = [
    ...requests.map(({ token, forPlayer, night }) => ({
      href: subRequestPath(token),
      icon: <Armchair />,
      title: forPlayer ? `Can you sub for ${forPlayer.name}?` : 'Can you fill a seat?',
      detail: describeWhen(night),
    })),
    ...dateWantedItems(viewer, nights),
    ...subsWantedItems(viewer, nights),
    ...placeWantedItems(viewer, nights),
    ...hostessWantedItems(viewer, nights),
    ...failures,
  ]
  return (
    <>
      {swaps.map(
        (swap) =>
          isHostess(swap.asked, viewer.player?.id) && (
            <SwapQuestion key={swap.id} viewer={viewer} swap={swap} />
          ),
      )}
      {swapAnswer && !swaps.some(({ offered }) => offered.id === swapAnswer.hers.id) && (
        <SwapAnswerCard {...swapAnswer} />
      )}
      {items.length > 0 && (
        <Card title="Waiting for you">
          <Rows>
            {items.map((item, index) => (
              <LinkRow key={index} {...item} />
            ))}
          </Rows>
        </Card>
      )}
    </>
  )
}
