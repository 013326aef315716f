import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { Claims } from '@/components/joining/claims'
import { ErrandMessage } from '@/components/messages/errand-message'
import { backToNight } from '@/components/site/back'
import { AnswerList } from '@/components/subs/answer-list'
import { Card } from '@/components/ui/card'
import { Columns, Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { allowed } from '@/lib/core/access/access'
import { isStillToPlay } from '@/lib/core/records/night'
import { describeHeadCount } from '@/lib/core/words/nights'
import { askToComeIn } from '@/lib/features/joining/actions'
import { findErrandText } from '@/lib/features/notices/errands'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function AnswersPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  if (!isStillToPlay(night, viewer.group.today)) redirect(nightPath(night))
  const member = allowed(viewer, 'see-group')
  const errand = { about: 'nudge', night } as const
  const nudge = member && (await findErrandText(member, errand, (await sharedAddress()).origin))
  return (
    <Page
      wide
      title="Who has answered"
      lead={<span role="status">{describeHeadCount(night)}</span>}
      back={backToNight(night)}
    >
      <Claims viewer={viewer} nightId={night.id} />
      {!member && (
        <Card>
          <p>
            To nudge people, or to let in those who answered on a new phone, this phone has to be in first.
          </p>
          <ActionButton
            action={askToComeIn}
            values={{ groupId: night.groupId, name: viewer.player?.name, to: nightPath(night, 'answers') }}
          >
            Send me my link
          </ActionButton>
        </Card>
      )}
      <Columns>
        {nudge && (
          <Card title="Nudge them">
            <ErrandMessage errand={errand} message={nudge.message} to={nudge.to} />
          </Card>
        )}
        <AnswerList night={night} />
      </Columns>
    </Page>
  )
}
