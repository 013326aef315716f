import type { ReactNode } from 'react'
import { Claims } from '@/components/joining/claims'
import { Playing, StandIns } from '@/components/lineup/lineup'
import { TableChoice } from '@/components/lineup/table-choice'
import { LiveRefresh } from '@/components/live/live-refresh'
import { Calls } from '@/components/messages/calls'
import { Nudge } from '@/components/messages/nudge'
import { NotNow } from '@/components/nights/night-status'
import { NightSteps } from '@/components/nights/night-steps'
import { backToNight } from '@/components/site/back'
import { AnswerList } from '@/components/subs/answer-list'
import { FillATable } from '@/components/subs/fill-a-table'
import { ButtonLink } from '@/components/ui/button'
import { Columns, Page, Stack } from '@/components/ui/page'
import { isStillToPlay, openRequests } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { describeHeadCount, describeRoom } from '@/lib/core/words/nights'
import { listCandidates } from '@/lib/features/lineup/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function LineupPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'record-night')
  const candidates = await listCandidates(access)
  const isBeforeTheDay = night.status === 'planned'
  const gathersAnswers = access.runsNight && isStillToPlay(night, viewer.group.today)
  return (
    <Page wide title={traitsOf(night).hasGame ? 'Who’s playing' : 'Who’s coming'} back={backToNight(night)}>
      <NightSteps night={night} current="players" />
      {isUnfinished(night) ? (
        <>
          {openRequests(night).length > 0 && <LiveRefresh {...nightFields(night)} />}
          <div>
            <p role="status" className="text-xl font-bold">
              {isBeforeTheDay ? describeHeadCount(night) : describeRoom(night)}
            </p>
            {traitsOf(night).hasGame && <TableChoice night={night} />}
          </div>
          {gathersAnswers && <Claims viewer={viewer} nightId={night.id} />}
          <Columns>
            <Stack>
              {gathersAnswers && isBeforeTheDay && <Nudge viewer={viewer} night={night} />}
              {gathersAnswers && <Calls viewer={viewer} night={night} />}
              {isBeforeTheDay && !traitsOf(night).hasSignUp ? (
                <AnswerList night={night} />
              ) : (
                <Playing night={night} candidates={candidates} />
              )}
            </Stack>
            <Stack>
              {traitsOf(night).hasGame && <StandIns night={night} candidates={candidates} />}
              {traitsOf(night).takesSubs && <FillATable viewer={viewer} night={night} />}
              {night.status === 'open' && (
                <>
                  <ButtonLink href={nightPath(night, 'cards')}>Next: the cards</ButtonLink>
                  <ButtonLink look="secondary" href={nightPath(night, 'tables')}>
                    {night.round > 0 ? 'Back to the game' : 'Or draw the seats and play on phones'}
                  </ButtonLink>
                </>
              )}
            </Stack>
          </Columns>
        </>
      ) : (
        <NotNow viewer={viewer} night={night} />
      )}
    </Page>
  )
}
