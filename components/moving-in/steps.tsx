import type { ReactNode } from 'react'
import { StakesFields } from '@/components/groups/stakes-fields'
import { GroupLink } from '@/components/joining/group-link'
import { PeopleField } from '@/components/roster/people-field'
import { RotaEditor } from '@/components/schedule/rota-editor'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form, type FormProps } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { authorize } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { findKitty } from '@/lib/features/kitty/queries'
import { startWithKitty, startWithPlayers, startWithStakes } from '@/lib/features/moving-in/actions'
import { groupPath, type MovingInStep } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

type StepProps = { viewer: Viewer }

function StepForm({
  viewer,
  action,
  children,
}: StepProps & Pick<FormProps, 'action' | 'children'>): ReactNode {
  return (
    <Card>
      <Form action={action} values={{ groupId: viewer.group.id }}>
        {children}
        <Submit>Save, and go on</Submit>
      </Form>
    </Card>
  )
}

function PlayersStep({ viewer }: StepProps): ReactNode {
  return (
    <>
      <StepForm viewer={viewer} action={startWithPlayers}>
        <PeopleField label="Who plays?" />
      </StepForm>
      <ButtonLink look="quiet" href={groupPath(viewer.group.id, 'import')}>
        I have them in a file
      </ButtonLink>
    </>
  )
}

function HostsStep({ viewer }: StepProps): ReactNode {
  return <RotaEditor viewer={viewer} isMovingIn />
}

function PlayStep({ viewer }: StepProps): ReactNode {
  return (
    <StepForm viewer={viewer} action={startWithStakes}>
      <StakesFields currency={viewer.group.currency} />
    </StepForm>
  )
}

/** Once there is money in it, a second opening balance would count twice. */
async function KittyStep({ viewer }: StepProps): Promise<ReactNode> {
  const { otherEntries } = await findKitty(authorize(viewer, 'see-group'))
  return otherEntries.length > 0 ? (
    <Card>
      <p>The kitty has been started already.</p>
      <ButtonLink look="secondary" href={groupPath(viewer.group.id, 'kitty')}>
        See or correct it
      </ButtonLink>
    </Card>
  ) : (
    <StepForm viewer={viewer} action={startWithKitty}>
      <TextField
        name="amount"
        label="How much is in it today?"
        inputMode="decimal"
        hint="The cash that the group has saved up. Type 0 if there is none."
      />
      <Disclosure summary="We save for a party">
        <TextField name="forParty" label="How much of that is for the party?" inputMode="decimal" />
        <TextField
          name="each"
          label="From each buy-in, for the party"
          inputMode="decimal"
          hint="It is set aside before the prizes. Leave it empty if you don’t."
        />
      </Disclosure>
    </StepForm>
  )
}

async function LinkStep({ viewer }: StepProps): Promise<ReactNode> {
  return <GroupLink access={authorize(viewer, 'manage-group')} origin={(await sharedAddress()).origin} />
}

export const STEPS: Record<
  MovingInStep,
  { title: string; Step(props: StepProps): ReactNode | Promise<ReactNode> }
> = {
  players: { title: 'Your players', Step: PlayersStep },
  hosts: { title: 'Who hosts when', Step: HostsStep },
  play: { title: 'How you play', Step: PlayStep },
  kitty: { title: 'What’s in the kitty', Step: KittyStep },
  link: { title: 'Tell the group', Step: LinkStep },
}
