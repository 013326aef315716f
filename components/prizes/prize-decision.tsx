import { Shuffle } from 'lucide-react'
import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Form, type FormProps } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import type { Person } from '@/lib/base/text/names'
import type { Outcome } from '@/lib/bunco/settle'
import type { Contest } from '@/lib/core/records/night-results'
import { CHOICES, maySplitTravelerWith } from '@/lib/features/prizes/choices'

type Props = { night: Contest; outcome: Outcome }

export type Deciding = Pick<FormProps, 'action' | 'values'>

function Choice({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <Submit look="small" name="choice" value={value}>
      {children}
    </Submit>
  )
}

function NameChoices({ people }: { people: Person[] }): ReactNode {
  return people.map(({ id, name }) => (
    <Choice key={id} value={id}>
      {name}
    </Choice>
  ))
}

function Options({ night, outcome: { prize, status, between, share, byName } }: Props): ReactNode {
  const leaders = night.attendees.flatMap(({ player }) => (between.includes(player.id) ? player : []))
  const names = (
    <div className="flex flex-wrap gap-2">
      <NameChoices people={leaders} />
      {byName && <Choice value={CHOICES.nobody}>No one</Choice>}
      {share !== null && status !== 'split' && (
        <Choice value={CHOICES.split}>
          {share > 0 ? `Split it: ${formatMoney(share, night.currency)} each` : 'Share it'}
        </Choice>
      )}
    </div>
  )
  if (prize.category === 'draw') {
    return (
      <>
        <Submit name="choice" value={CHOICES.random}>
          <Shuffle />
          Draw a name
        </Submit>
        <Disclosure summary="We drew from a hat">{names}</Disclosure>
      </>
    )
  }
  return (
    <>
      <p className="font-semibold">
        {byName ? (prize.category === 'traveler' ? 'Who has it?' : 'Who gets it?') : 'Who won the roll-off?'}
      </p>
      {names}
    </>
  )
}

/** One tap settles a roll-off, a draw or a named prize, and one more takes it back. */
export function PrizeDecision({ night, outcome, action, values }: Props & Deciding): ReactNode {
  const { prize, status, between, byName } = outcome
  const others = maySplitTravelerWith(outcome, night)
  const isDecided =
    status === 'decided' ||
    (byName && status === 'unwon') ||
    (prize.category === 'traveler' && status === 'split' && prize.id in night.decisions)
  if (!isDecided && status !== 'waiting' && status !== 'split' && others.length === 0) return null
  return (
    <Form
      action={action}
      values={{ ...values, prizeId: prize.id, between: between.join() }}
      className="flex flex-col items-start gap-2 pl-14 print:hidden"
    >
      {status === 'waiting' && <Options night={night} outcome={outcome} />}
      {status === 'split' && (
        <Disclosure summary="Roll off instead">
          <Options night={night} outcome={outcome} />
        </Disclosure>
      )}
      {others.length > 0 && (
        <Disclosure summary="Did anyone else take it in the last round?">
          <div className="flex flex-wrap gap-2">
            <NameChoices people={others} />
          </div>
        </Disclosure>
      )}
      {isDecided && (
        <Submit look="quiet" name="choice" value={CHOICES.undo}>
          Undo
        </Submit>
      )}
    </Form>
  )
}
