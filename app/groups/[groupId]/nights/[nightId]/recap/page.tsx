import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { ManualMessageForm } from '@/components/messages/manual-message-form'
import { backToNight } from '@/components/site/back'
import { PosterCard } from '@/components/story/poster-card'
import { NextTime, RecapLeaders } from '@/components/story/recap'
import { Card } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { describeHosts } from '@/lib/core/words/nights'
import { chatPathOf } from '@/lib/features/invitations/queries'
import { winnersPoster } from '@/lib/features/story/posters'
import { findRecap, recapText } from '@/lib/features/story/recap'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function RecapPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'see-night')
  const member = allowed(viewer, 'see-group')
  if (!member || night.status !== 'closed') redirect(nightPath(night))
  const [recap, { origin }] = await Promise.all([findRecap(member, night), sharedAddress()])
  const { season, leaders, next } = recap
  const poster = winnersPoster(viewer.group, night)
  return (
    <Page wide title="The recap" lead={describeHosts(night)} back={backToNight(night)}>
      <Columns>
        <Card title="For the group chat">
          <ManualMessageForm
            manualMessage={{ about: 'recap', night }}
            message={recapText(viewer.group, night, recap, origin + (await chatPathOf(member, night)))}
          />
        </Card>
        <Stack>
          {poster && <PosterCard title="The winners, as a picture" poster={poster} />}
          {season && leaders.length > 0 && <RecapLeaders season={season} leaders={leaders} />}
          {next && <NextTime next={next} />}
        </Stack>
      </Columns>
    </Page>
  )
}
