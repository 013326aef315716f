import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import type { Labelled } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import type { Option } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { Radio } from '@/components/ui/ticks'
import { formatDate } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { monthOf } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import { sayIAmAway, takeBackAbsence } from '@/lib/features/away/actions'
import { listAbsences, monthsAhead } from '@/lib/features/away/queries'
import { describeAbsence } from '@/lib/features/away/words'
import { listSubs } from '@/lib/features/subs/queries'

/** Every month is in view, since a list that opens would take two taps for each. */
function MonthChoice({ name, label, options }: Labelled & { options: Option[] }): ReactNode {
  return (
    <fieldset className="grid min-w-0 grid-cols-[repeat(auto-fill,minmax(3.75rem,1fr))] gap-1">
      <legend className="mb-1 font-semibold">{label}</legend>
      {options.map((option) => (
        <label
          key={option.value}
          className="relative grid min-h-11 place-items-center rounded-xl border-2 border-line has-checked:border-berry has-checked:bg-berry has-checked:font-bold has-checked:text-on-berry has-focus-visible:outline-3"
        >
          <Radio
            name={name}
            value={option.value}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  )
}

export async function AwayCard({
  access,
  member,
}: {
  access: Access<'see-group'>
  member: Person
}): Promise<ReactNode> {
  const [absences, subs] = await Promise.all([listAbsences(access), listSubs(access)])
  const values = { groupId: access.groupId, playerId: member.id }
  const months = monthsAhead(access.group.today).map((value) => ({
    value,
    label: formatDate(`${value}-01`, 'month'),
  }))
  const hers = absences.filter(({ playerId }) => playerId === member.id)
  return (
    <Card title="Away for a while?">
      {hers.length > 0 && (
        <Rows>
          {hers.map((absence) => {
            const sub = subs.find(({ id }) => id === absence.subId)
            return (
              <Row
                key={absence.id}
                title={`Away ${describeAbsence(absence)}`}
                detail={sub && `${sub.name} is the usual sub.`}
              >
                <ActionButton
                  action={takeBackAbsence}
                  values={{ ...values, absenceId: absence.id }}
                  look="small"
                >
                  Take it back
                </ActionButton>
              </Row>
            )
          })}
        </Rows>
      )}
      <Form key={hers.length} action={sayIAmAway} values={values} className="flex flex-col gap-3">
        <MonthChoice name="firstMonth" label="From the start of" options={months} />
        <MonthChoice
          name="lastMonth"
          label="To the end of"
          options={months.map(({ value, label }) => ({ value: `${monthOf(value)}`, label }))}
        />
        {subs.length > 0 && (
          <p className="font-semibold">Has a sub agreed to play for all of it? Tap her name to save.</p>
        )}
        <div className="flex flex-wrap gap-2">
          {subs.map(({ id, name }) => (
            <Submit key={id} name="subId" value={id} look="small" label={`Save, with ${name} as the sub`}>
              {name}
            </Submit>
          ))}
        </div>
        <Submit look="secondary">Save, with no usual sub</Submit>
      </Form>
    </Card>
  )
}
