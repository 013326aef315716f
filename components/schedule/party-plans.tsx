import { Cake } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatBirthday } from '@/lib/base/text/birthdays'
import { formatDate } from '@/lib/base/text/dates'
import { allowed, allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { sayWhoHasKit } from '@/lib/features/schedule/actions'
import { findParty, type Party } from '@/lib/features/schedule/queries'
import { suppliesFor } from '@/lib/features/schedule/words'
import { Dishes } from './dishes'
import { Supplies } from './supplies'

type Props = { viewer: Viewer; night: NightRecord; party: Party; plans: boolean }

function Kit({ viewer, night, party: { kitHolder, next }, plans }: Props): ReactNode {
  const taker = next?.hosts[0]
  return (
    <Card title="The kit">
      <p>
        {kitHolder ? `${kitHolder.name} has it now.` : 'Nobody has said who has it.'}{' '}
        {next && taker && `After this night ${taker.name} takes it, for ${formatDate(next.date, 'day')}.`}
      </p>
      {plans && <Supplies nightId={night.id} supplies={suppliesFor(night)} />}
      {allowed(viewer, 'see-group') && (
        <Disclosure summary="Someone else has it">
          <Form action={sayWhoHasKit} values={{ groupId: night.groupId }} className="flex flex-col gap-3">
            <Select
              name="playerId"
              label="Who has the kit?"
              options={personOptions(
                [...night.attendees, ...night.absent].flatMap(({ role, player }) =>
                  role === 'member' ? player : [],
                ),
              )}
              defaultValue={viewer.player?.id}
            />
            <Submit look="secondary">Save</Submit>
          </Form>
        </Disclosure>
      )}
    </Card>
  )
}

function Birthdays({ viewer, night, party: { birthdays } }: Props): ReactNode {
  if (birthdays.length === 0 || !allowedAt(viewer, night, 'run-night')) return null
  return (
    <Card title="Birthdays around then">
      <Rows>
        {birthdays.map(({ id, name, birthday }) => (
          <Row key={id} icon={<Cake />} title={name} detail={formatBirthday(birthday)} />
        ))}
      </Rows>
    </Card>
  )
}

/** `brief` is only what needs no answer: a hostess has the rest under Get ready. */
export async function PartyPlans({
  viewer,
  night,
  view,
}: Pick<Props, 'viewer' | 'night'> & { view: 'guest' | 'hostess' | 'brief' }): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'see-invitation')
  if (!access || !isStillToPlay(night, viewer.group.today)) return null
  const plans = view === 'hostess' && allowedAt(viewer, night, 'run-night') !== null
  const props = { viewer, night, plans, party: await findParty(access) }
  if (view === 'brief') return <Birthdays {...props} />
  // Whoever runs the night has the kit under Get ready.
  const carriesKit =
    !allowedAt(viewer, night, 'run-night') &&
    [props.party.kitHolder, props.party.next?.hosts[0]].some(
      (carrier) => carrier && carrier.id === viewer.player?.id,
    )
  return (
    <>
      <Dishes {...props} />
      <Birthdays {...props} />
      {(plans || carriesKit) && allowed(viewer, 'see-group') && traitsOf(night).takesSubs && (
        <Kit {...props} />
      )}
    </>
  )
}
