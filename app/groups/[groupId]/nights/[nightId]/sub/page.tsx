import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { StandInForm } from '@/components/lineup/stand-in-form'
import { LiveRefresh } from '@/components/live/live-refresh'
import { ReadyMessage } from '@/components/messages/ready-message'
import { backToNight } from '@/components/site/back'
import { AskSubsForm, SentRequestCard } from '@/components/subs/asking'
import { ComingAfterAll } from '@/components/subs/coming-after-all'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Page } from '@/components/ui/page'
import { allowedAt } from '@/lib/core/access/access'
import { attendeeOf, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { subFoundText } from '@/lib/features/notices/texts'
import { askSubs, nameSub } from '@/lib/features/subs/actions'
import { findOpenRequest, listSubs } from '@/lib/features/subs/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps, type QueryProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function FindSubPage(props: NightPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'find-subs')
  const wanted = allowedAt(viewer, night, 'run-night') && (await props.searchParams).for
  const member = night.absent.find(({ player }) => player.id === (wanted || access.playerId))?.player
  if (!member || !traitsOf(night).takesSubs || !isUnfinished(night)) redirect(nightPath(night))

  const isHerself = member.id === access.playerId
  const [subs, request] = await Promise.all([listSubs(access), findOpenRequest(access, member.id)])
  const sub = subFor(night, member.id)
  const values = { ...nightFields(night), forPlayerId: member.id }

  return (
    <Page
      help="notices#subs"
      title={sub ? `${sub.name} is playing` : isHerself ? 'Find your sub' : `A sub for ${member.name}`}
      lead={!sub && 'The first to say yes has the seat.'}
      back={backToNight(night)}
    >
      <LiveRefresh {...nightFields(night)} />
      {sub ? (
        <Card title="Tell the hostess">
          <ReadyMessage
            message={subFoundText(night, sub, member)}
            to={night.hosts.filter(({ id }) => id !== access.playerId)}
          />
        </Card>
      ) : (
        <>
          {request && (
            <SentRequestCard
              group={access.group}
              night={night}
              subs={subs}
              request={request}
              forPlayer={member}
            />
          )}
          <Card>
            <AskSubsForm night={night} subs={subs} request={request} action={askSubs} values={values} />
            <Disclosure summary="I’ve found someone already">
              <StandInForm
                action={nameSub}
                values={values}
                available={subs
                  .filter(({ id }) => !attendeeOf(night, id))
                  .map(({ id, name }) => ({ id, name }))}
              />
            </Disclosure>
          </Card>
        </>
      )}
      {isHerself && <ComingAfterAll night={night} sub={sub} />}
    </Page>
  )
}
