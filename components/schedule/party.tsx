import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card, Disclosure, Row, Rows } from '@/components/ui/card'
import { Select, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { allowed, allowedAt } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import type { NightRecord } from '@/lib/nights/record'
import { coHostessesOf, isAhead, needsHostess } from '@/lib/nights/summary'
import { addDishes, bringDish, removeDish, sayWhoHasKit, volunteer } from '@/lib/schedule/actions'
import { findParty, type Party } from '@/lib/schedule/party'
import { suppliesFor } from '@/lib/schedule/words'
import { nightFields } from '@/lib/site/paths'
import { formatDate } from '@/lib/text/dates'
import { Supplies } from './supplies'

type Props = { viewer: Viewer; night: NightRecord; party: Party }

function Dishes({ viewer, night, party: { dishes } }: Props): ReactNode {
  const runs = allowedAt(viewer, night, 'run-night')
  if (dishes.length === 0 && !runs) return null
  return (
    <Card title="Things to bring">
      <Rows>
        {dishes.map(({ id, name, broughtBy }) => {
          const values = { ...nightFields(night), dishId: id }
          const isHers = broughtBy !== null && broughtBy.id === viewer.player?.id
          return (
            <Row
              key={id}
              title={name}
              detail={isHers ? 'You’re bringing it' : (broughtBy?.name ?? 'Nobody yet')}
            >
              {allowedAt(viewer, night, 'bring-something') && (!broughtBy || isHers) && (
                <ActionButton
                  action={bringDish}
                  values={{ ...values, stop: isHers ? 'yes' : undefined }}
                  look={isHers ? 'quiet' : 'small'}
                >
                  {isHers ? 'I can’t' : 'I’ll bring it'}
                  <span className="sr-only">: {name}</span>
                </ActionButton>
              )}
              {runs && (
                <ActionButton action={removeDish} values={values} look="quiet" label={`Remove ${name}`}>
                  <Trash2 />
                </ActionButton>
              )}
            </Row>
          )
        })}
      </Rows>
      {runs && (
        <Form action={addDishes} values={nightFields(night)} clearWhenDone className="flex flex-col gap-3">
          <TextField name="names" label="Ask for" placeholder="Salad, wine, folding chairs" />
          <Submit look="secondary">Add to the list</Submit>
        </Form>
      )}
    </Card>
  )
}

function Kit({ viewer, night, party: { kitHolder, next } }: Props): ReactNode {
  const taker = next?.hosts[0]
  return (
    <Card title="The kit">
      <p>
        {kitHolder ? `${kitHolder.name} has it now.` : 'Nobody has said who has it.'}{' '}
        {next && taker && `After this night ${taker.name} takes it, for ${formatDate(next.date, 'day')}.`}
      </p>
      {allowedAt(viewer, night, 'run-night') && <Supplies nightId={night.id} supplies={suppliesFor(night)} />}
      {allowed(viewer, 'see-group') && (
        <Disclosure summary="Someone else has it">
          <Form action={sayWhoHasKit} values={{ groupId: night.groupId }} className="flex flex-col gap-3">
            <Select
              name="playerId"
              label="Who has the kit?"
              options={personOptions(
                [...night.seats, ...night.absent].flatMap(({ role, player }) =>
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

/** The getting-ready half of a night's page. */
export async function PartyPlans({ viewer, night }: Omit<Props, 'party'>): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'see-invitation')
  if (!access || night.scoringStarted || !isAhead(night, viewer.group.today)) return null
  const props = { viewer, night, party: await findParty(access) }
  return (
    <>
      <Dishes {...props} />
      {allowed(viewer, 'see-group') && <Kit {...props} />}
    </>
  )
}

export function HostingOffer({ viewer, night }: Omit<Props, 'party'>): ReactNode {
  const playerId = allowedAt(viewer, night, 'offer-to-host')?.playerId
  if (
    !playerId ||
    night.scoringStarted ||
    !isAhead(night, viewer.group.today) ||
    night.hosts[0]?.id === playerId
  )
    return null
  const offer = needsHostess(night)
    ? 'host'
    : coHostessesOf(night).includes(playerId)
      ? 'stop-co-hosting'
      : 'co-host'
  const label = { host: 'I’ll host', 'co-host': 'I’ll co-host', 'stop-co-hosting': 'Stop co-hosting' }[offer]
  return (
    <ActionButton
      action={volunteer}
      values={{ ...nightFields(night), offer }}
      look={offer === 'host' ? 'secondary' : 'quiet'}
    >
      {label}
    </ActionButton>
  )
}
