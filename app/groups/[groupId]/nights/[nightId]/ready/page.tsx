import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { NightLinks } from '@/components/nights/night-links'
import { StatusButton } from '@/components/nights/night-status'
import { RemindMe } from '@/components/notices/remind-me'
import { PreparationCards } from '@/components/schedule/preparations'
import { backToNight } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { Rows } from '@/components/ui/rows'
import { canBeHandedOver, isStillToPlay } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHost, isUnfinished } from '@/lib/core/records/night-summary'
import { describeHeadCount } from '@/lib/core/words/nights'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function ReadyPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  if (!isUnfinished(night)) redirect(nightPath(night))
  const isToCome = isStillToPlay(night, viewer.group.today)
  return (
    <Page wide title="Get ready" lead={describeHeadCount(night)} back={backToNight(night)}>
      <Columns>
        <Stack>
          {isHost(night, viewer.player?.id) && <RemindMe viewer={viewer} />}
          <Card title="The people">
            <Rows>
              <NightLinks
                night={night}
                wanted={{
                  tell: isToCome,
                  write: true,
                  players: true,
                  'hand-over': night.status === 'open' && canBeHandedOver(night),
                }}
              />
            </Rows>
          </Card>
          {traitsOf(night).hasGame && (
            <Card title="The game">
              <Rows>
                <NightLinks
                  night={night}
                  wanted={{ 'rules/prizes': true, rules: true, kit: true, room: night.status === 'open' }}
                />
              </Rows>
              <StatusButton viewer={viewer} night={night} />
            </Card>
          )}
        </Stack>
        <Stack>
          <PreparationCards viewer={viewer} night={night} view="hostess" />
        </Stack>
      </Columns>
    </Page>
  )
}
