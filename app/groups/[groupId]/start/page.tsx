import type { ReactNode } from 'react'
import { STEPS } from '@/components/moving-in/steps'
import { ButtonLink } from '@/components/ui/button'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/web/pages'
import { groupPath, MOVING_IN_STEPS, movingInPath } from '@/lib/web/paths'

export default async function MovingInPage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { viewer } = await groupPage(props, 'manage-group')
  const groupId = viewer.group.id
  const asked = (await props.searchParams).step
  const step = MOVING_IN_STEPS.find((each) => each === asked) ?? 'players'
  const at = MOVING_IN_STEPS.indexOf(step)
  const [before, next] = [MOVING_IN_STEPS[at - 1], MOVING_IN_STEPS[at + 1]]
  const { title, Step } = STEPS[step]
  return (
    <Page
      title={title}
      lead={`Step ${at + 1} of ${MOVING_IN_STEPS.length}`}
      back={before && { href: movingInPath(groupId, before), label: STEPS[before].title }}
    >
      <Step key={step} viewer={viewer} />
      {next ? (
        <div className="flex flex-wrap justify-between gap-x-4">
          <ButtonLink look="quiet" href={movingInPath(groupId, next)}>
            This can wait
          </ButtonLink>
          <ButtonLink look="quiet" href={groupPath(groupId)}>
            Do the rest later
          </ButtonLink>
        </div>
      ) : (
        <ButtonLink look="secondary" href={groupPath(groupId)}>
          Done
        </ButtonLink>
      )}
    </Page>
  )
}
