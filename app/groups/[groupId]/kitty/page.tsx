import type { ReactNode } from 'react'
import { NightByNight, StillOwed } from '@/components/kitty/books'
import { Entries } from '@/components/kitty/entries'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Figures } from '@/components/ui/figures'
import { Form } from '@/components/ui/form'
import { Columns, Page, Stack } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { allowed } from '@/lib/auth/access'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { addKittyEntry } from '@/lib/kitty/actions'
import { findKitty } from '@/lib/kitty/queries'
import { formatMoney } from '@/lib/text/money'

export default async function KittyPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const { group, groupId } = access
  const { cash, owedToIt, owedByIt, books, otherEntries } = await findKitty(access)
  const organizes = allowed(viewer, 'manage-group') !== null
  const settled = cash + owedToIt - owedByIt
  const money = (amount: number): string => formatMoney(amount, group.currency)
  return (
    <Page
      wide
      title="The kitty"
      lead="Whatever the buy-ins leave over after the prizes."
      back={backTo(groupId, 'more')}
    >
      <Columns>
        <Stack>
          <Card title="The balance">
            <Figures
              figures={{ Cash: money(cash), 'Owed to it': money(owedToIt), 'It owes': money(owedByIt) }}
            />
            {owedToIt + owedByIt > 0 && (
              <p className="text-soft">
                Once everything is settled it will{' '}
                {settled < 0 ? `be ${money(-settled)} short` : `hold ${money(settled)}`}.
              </p>
            )}
          </Card>
          <StillOwed viewer={viewer} books={books} />
          <NightByNight books={books} />
        </Stack>
        <Card title="Other money">
          {organizes && (
            <Form action={addKittyEntry} values={{ groupId }} clearWhenDone className="flex flex-col gap-3">
              <TextField name="note" label="What for?" placeholder="New dice, or cash we started with" />
              <TextField name="amount" label="Amount" inputMode="decimal" />
              <div className="flex flex-wrap gap-3 *:grow">
                <Submit name="direction" value="out" look="secondary">
                  Money out
                </Submit>
                <Submit name="direction" value="in" look="secondary">
                  Money in
                </Submit>
              </div>
            </Form>
          )}
          {otherEntries.length > 0 ? (
            <Entries group={group} entries={otherEntries} mayUndo={organizes} />
          ) : (
            <p className="text-soft">Supplies, gifts and charity will be listed here.</p>
          )}
        </Card>
      </Columns>
    </Page>
  )
}
