import type { ReactNode } from 'react'
import { Form, type FormProps } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { Checkbox, ChoiceClash, Radio } from '@/components/ui/ticks'
import { monthName, MONTHS } from '@/lib/base/text/dates'
import { wishesFormValues } from '@/lib/features/schedule/form-values'
import type { RotaMember } from '@/lib/features/schedule/queries'

const ANSWERS = {
  wished: { label: 'Best', look: 'has-checked:border-leaf has-checked:bg-leaf has-checked:text-on-leaf' },
  fine: { label: 'OK', look: 'has-checked:border-ink has-checked:bg-line' },
  blocked: {
    label: 'Can’t',
    look: 'has-checked:border-berry has-checked:bg-berry has-checked:text-on-berry',
  },
}

const OPTIONS = Object.entries(ANSWERS).map(([value, { label }]) => ({ value, label }))

function MonthWishes(): ReactNode {
  return MONTHS.map((month) => (
    <div
      key={month}
      role="radiogroup"
      aria-label={monthName(month)}
      className="flex flex-wrap items-center justify-between gap-1"
    >
      <span className="font-semibold">{monthName(month)}</span>
      <span className="flex flex-wrap gap-1">
        {Object.entries(ANSWERS).map(([answer, { label, look }]) => (
          <label
            key={answer}
            className={`relative grid min-h-11 min-w-14 place-items-center rounded-xl border-2 border-line px-1 has-checked:font-bold has-focus-visible:outline-3 ${look}`}
          >
            <Radio
              name={`months.${month}`}
              value={answer}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {label}
          </label>
        ))}
      </span>
      <ChoiceClash name={`months.${month}`} options={OPTIONS} />
    </div>
  ))
}

export function WishesForm({
  member,
  action,
  values,
}: Pick<FormProps, 'action' | 'values'> & { member: RotaMember }): ReactNode {
  return (
    <Form
      action={action}
      values={{ ...values, playerId: member.id }}
      stored={wishesFormValues(member)}
      className="flex flex-col gap-2"
    >
      <p className="text-soft">
        For each month, say whether it is best for hosting, is OK, or you can’t host then.
      </p>
      <MonthWishes />
      <Checkbox name="excused" label="Excused from hosting" hint="Until this is unticked." />
      <Submit>Save</Submit>
    </Form>
  )
}
