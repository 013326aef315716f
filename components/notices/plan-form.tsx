import { ArrowUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import type { Person } from '@/lib/base/text/names'
import type { NoticePlan } from '@/lib/core/records/stored-json'
import { askSubSooner, saveNoticePlan } from '@/lib/features/notices/actions'
import { noticePlanFormValues } from '@/lib/features/notices/form-values'
import { SCHEDULE, SCHEDULED_STEPS, type ScheduledStep } from '@/lib/features/notices/schedule'
import { describeDays } from '@/lib/features/notices/words'
import { TURN_HOURS } from '@/lib/features/subs/asking'

function daysOffered(name: ScheduledStep): (number | null)[] {
  return SCHEDULE[name].after ? [1, 2, 3, 5, 7, null] : [30, 21, 14, 10, 7, 6, 5, 4, 3, 2, 1, 0, null]
}

export function NoticePlanForm({
  groupId,
  plan,
  hasDebts,
}: {
  groupId: string
  plan: NoticePlan
  hasDebts: boolean
}): ReactNode {
  return (
    <Card title="When">
      <Form
        action={saveNoticePlan}
        values={{ groupId }}
        stored={noticePlanFormValues(plan)}
        className="flex flex-col gap-4"
      >
        {SCHEDULED_STEPS.filter((name) => hasDebts || name !== 'owed').map((name) => (
          <Select
            key={name}
            name={`days.${name}`}
            label={SCHEDULE[name].label}
            options={daysOffered(name).map((days) => ({
              value: `${days ?? ''}`,
              label: describeDays(name, days),
            }))}
          />
        ))}
        <Choices
          name="subs"
          label="How are subs asked?"
          options={[
            { value: 'at-once', label: 'All at once' },
            {
              value: 'in-order',
              label: 'In order',
              hint: `The next is asked after a no, or ${TURN_HOURS} hours.`,
            },
          ]}
        />
        <Submit>Save</Submit>
      </Form>
    </Card>
  )
}

export function SubOrder({ groupId, subs }: { groupId: string; subs: Person[] }): ReactNode {
  return (
    <Card title="The order of asking">
      <Rows>
        {subs.map(({ id, name }, index) => (
          <Row key={id} title={`${index + 1}. ${name}`}>
            {index > 0 && (
              <ActionButton
                action={askSubSooner}
                values={{ groupId, playerId: id }}
                look="small"
                label={`Sooner: ${name}`}
              >
                <ArrowUp /> Sooner
              </ActionButton>
            )}
          </Row>
        ))}
      </Rows>
    </Card>
  )
}
