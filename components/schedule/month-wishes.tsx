import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form, type FormProps } from '@/components/ui/form'
import { LinkRow, Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { Checkbox, ChoiceClash, Radio } from '@/components/ui/ticks'
import { monthName, MONTHS } from '@/lib/base/text/dates'
import { type Access, allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { wishesText } from '@/lib/features/notices/texts'
import { wishesFormValues } from '@/lib/features/schedule/form-values'
import { type RotaMember, wishesToken } from '@/lib/features/schedule/queries'
import { describeWishes } from '@/lib/features/schedule/words'
import { groupPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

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

export async function AskForMonths({ access }: { access: Access<'manage-group'> }): Promise<ReactNode> {
  const [token, { origin }] = await Promise.all([wishesToken(access), sharedAddress()])
  return (
    <Card>
      <Disclosure summary="Ask everyone for her months">
        <ReadyMessage message={wishesText(access.group, origin, token)} />
      </Disclosure>
    </Card>
  )
}

export function HostingWishList({ viewer, members }: { viewer: Viewer; members: RotaMember[] }): ReactNode {
  if (members.length === 0) return null
  return (
    <Card title="Which months suit">
      <Rows>
        {members
          .toSorted(
            (one, other) => Number(other.id === viewer.player?.id) - Number(one.id === viewer.player?.id),
          )
          .map((member) => {
            const row = {
              title: member.id === viewer.player?.id ? 'Your months' : member.name,
              detail: describeWishes(member),
            }
            return member.id === viewer.player?.id || allowed(viewer, 'manage-group') ? (
              <LinkRow key={member.id} href={groupPath(viewer.group.id, `hosting/${member.id}`)} {...row} />
            ) : (
              <Row key={member.id} {...row} />
            )
          })}
      </Rows>
    </Card>
  )
}
