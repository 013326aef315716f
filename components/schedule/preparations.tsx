import { Cake, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { formatBirthday } from '@/lib/base/text/birthdays'
import { formatDate } from '@/lib/base/text/dates'
import { allowed, allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { hasSaidNo, isStillToPlay, membersAt, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { addDishes, bringDish, removeDish, sayWhoHasKit } from '@/lib/features/schedule/actions'
import { findPreparations, type Preparations } from '@/lib/features/schedule/queries'
import { suppliesFor } from '@/lib/features/schedule/words'
import { nightFields } from '@/lib/web/hidden-fields'
import { Supplies } from './supplies'

/** `isPlanner` is for whoever runs the night, under Get ready. */
type Props = { viewer: Viewer; night: NightRecord; preparations: Preparations; isPlanner: boolean }

function Dishes({ viewer, night, preparations: { dishes }, isPlanner }: Props): ReactNode {
  if (dishes.length === 0 && !isPlanner) return null
  const mayBring = allowedAt(viewer, night, 'bring-something')
  const isAway = viewer.player && hasSaidNo(night, viewer.player)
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
              <div className="flex items-center gap-1 empty:hidden">
                {mayBring && (isHers || !(broughtBy || isAway)) && (
                  <ActionButton
                    action={bringDish}
                    values={{ ...values, stop: isHers ? 'yes' : undefined }}
                    look={isHers ? 'quiet' : 'small'}
                  >
                    {isHers ? 'I can’t' : 'I’ll bring it'}
                    <span className="sr-only">: {name}</span>
                  </ActionButton>
                )}
                {isPlanner && (
                  <ActionButton action={removeDish} values={values} look="quiet" label={`Remove ${name}`}>
                    <Trash2 />
                  </ActionButton>
                )}
              </div>
            </Row>
          )
        })}
      </Rows>
      {isPlanner && (
        <Form action={addDishes} values={nightFields(night)} clearWhenDone className="flex flex-col gap-3">
          <TextField name="names" label="Ask for" placeholder="Salad, wine, folding chairs" />
          <Submit look="secondary">Add to the list</Submit>
        </Form>
      )}
    </Card>
  )
}

function Kit({ viewer, night, preparations: { kitHolder, next }, isPlanner }: Props): ReactNode {
  const taker = next?.hosts[0]
  return (
    <Card title="The kit">
      <p>
        {kitHolder ? `${kitHolder.name} has it now.` : 'Nobody has said who has it.'}{' '}
        {next && taker && `After this night ${taker.name} takes it, for ${formatDate(next.date, 'day')}.`}
      </p>
      {isPlanner && <Supplies nightId={night.id} supplies={suppliesFor(night)} />}
      {allowed(viewer, 'see-group') && (
        <Disclosure summary="Someone else has it">
          <Form action={sayWhoHasKit} values={{ groupId: night.groupId }} className="flex flex-col gap-3">
            <Select
              name="playerId"
              label="Who has the kit?"
              options={personOptions(membersAt(night))}
              defaultValue={viewer.player?.id}
            />
            <Submit look="secondary">Save</Submit>
          </Form>
        </Disclosure>
      )}
    </Card>
  )
}

function Birthdays({ viewer, night, preparations: { birthdays } }: Props): ReactNode {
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
export async function PreparationCards({
  viewer,
  night,
  view,
}: Pick<Props, 'viewer' | 'night'> & { view: 'guest' | 'hostess' | 'brief' }): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'see-invitation')
  if (!access || !isStillToPlay(night, viewer.group.today)) return null
  const isPlanner = view === 'hostess' && allowedAt(viewer, night, 'run-night') !== null
  const props = { viewer, night, isPlanner, preparations: await findPreparations(access) }
  if (view === 'brief') return <Birthdays {...props} />
  // Whoever runs the night has the kit under Get ready.
  const carriesKit =
    !allowedAt(viewer, night, 'run-night') &&
    [props.preparations.kitHolder, props.preparations.next?.hosts[0]].some(
      (carrier) => carrier && carrier.id === viewer.player?.id,
    )
  return (
    <>
      <Dishes {...props} />
      <Birthdays {...props} />
      {(isPlanner || carriesKit) && allowed(viewer, 'see-group') && traitsOf(night).takesSubs && (
        <Kit {...props} />
      )}
    </>
  )
}
