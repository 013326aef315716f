import { ArrowLeftRight } from 'lucide-react'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { Checkbox } from '@/components/ui/ticks'
import { membersAt } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { handOverNight } from '@/lib/features/handing-over/actions'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function HandOverPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'run-night')
  const [hostess, coHostess] = night.hosts
  const giver = hostess ?? membersAt(night).find(({ id }) => id === night.givenUpById)
  if (!giver || !isUnfinished(night)) redirect(nightPath(night))
  const isHerself = giver.id === access.playerId
  if (!isHerself && !viewer.organizer) redirect(nightPath(night, 'swap'))
  const options = [
    ...personOptions(
      membersAt(night).filter(({ id }) => id !== giver.id),
      'Choose her',
    ),
    ...(hostess
      ? [
          {
            value: giver.id,
            label: isHerself ? 'It stays at my place, without me' : 'It stays at her place, without her',
          },
        ]
      : []),
  ]
  return (
    <Page
      title="Who will host?"
      lead={`This ${hostess ? 'is' : 'was'} ${isHerself ? 'your' : `${giver.name}’s`} night.`}
      back={backToNight(night)}
    >
      <Form action={handOverNight} values={nightFields(night)}>
        {hostess && (
          <>
            <Checkbox
              name="isComing"
              label={
                isHerself
                  ? 'I can’t host, but I can still come'
                  : `${giver.name} can’t host, but can still come`
              }
            />
            <Card title="Ask the members">
              <p>
                One message asks who can take the night, and the first yes has it. To keep the turns fair,{' '}
                {isHerself ? 'you then host' : `${giver.name} then hosts`} that member’s next night.
              </p>
              <Submit name="asksEveryone" value="yes">
                Ask who can take it
              </Submit>
            </Card>
          </>
        )}
        <Card title="Already agreed?">
          <Select
            name="hostessId"
            label="The new hostess"
            hint={night.atHome ? 'The night moves to her home.' : 'The place stays the same.'}
            options={options}
            defaultValue={coHostess?.id}
          />
          <Checkbox
            name="tradesTurns"
            label={`${isHerself ? 'I take' : `${giver.name} takes`} her next night in return`}
            defaultChecked
          />
          <Submit look="secondary">Hand it over</Submit>
        </Card>
      </Form>
      {hostess && (
        <ButtonLink look="secondary" href={nightPath(night, 'swap')}>
          <ArrowLeftRight /> Swap for another month instead
        </ButtonLink>
      )}
    </Page>
  )
}
