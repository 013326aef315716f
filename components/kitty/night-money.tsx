import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { LinkRow, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import type { NightAccess } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { type NightRecord, playersAt } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { changeOneBuyIn } from '@/lib/features/kitty/actions'
import { type Book, linesSettled } from '@/lib/features/kitty/books'
import { mayWriteOff } from '@/lib/features/kitty/mutations'
import { findHolderName, listEarlierDebts } from '@/lib/features/kitty/queries'
import { listClaimantIds } from '@/lib/features/paying/queries'
import { nightPath } from '@/lib/web/paths'
import { PartPayment, SettleAll, SettleTicks } from './settling'
import { WriteOffs } from './write-offs'

type Props = { access: NightAccess<'record-money'>; night: NightRecord; book: Book }

/** The hostess's list at the door, and the envelopes at the end. */
export async function NightMoney({ access, night, book }: Props): Promise<ReactNode> {
  const holder = await findHolderName(access, book)
  const claimantIds = await listClaimantIds(access, book)
  const buyIns = linesSettled(book, 'buy-ins')
  const people = playersAt(night)
  const money = (amount: number): string => formatMoney(amount, night.currency)
  return (
    <>
      <Card title="Buy-ins">
        <p role="status">
          {money(sumOf(buyIns, ({ paid }) => paid))} of{' '}
          {money(sumOf(buyIns, ({ due, writtenOff }) => due - writtenOff))} is in.
        </p>
        {holder && <p className="text-soft">What you tick is put down as cash that {holder} holds.</p>}
        <SettleAll book={book} what={night.status === 'cancelled' ? 'buy-ins' : 'at-the-door'} look="primary">
          {night.status === 'cancelled' ? 'Mark everyone as paid back' : 'Mark everyone here as paid'}
        </SettleAll>
        <SettleTicks book={book} what="buy-ins" claimantIds={claimantIds} />
        <PartPayment
          book={book}
          summary="Someone paid another amount"
          people={[...people, ...night.absent.map(({ player }) => player)]}
        />
        {access.runsNight && isUnfinished(night) && (
          <Disclosure summary="Someone’s buy-in is different">
            <Form action={changeOneBuyIn} values={book.fields} className="flex flex-col gap-3">
              <Select name="playerId" label="Whose?" options={personOptions(people)} />
              <TextField
                name="buyIn"
                label="Her buy-in"
                inputMode="decimal"
                hint="0 if she plays free. Empty for the usual amount."
              />
              <Select name="owedById" label="Paid by" options={personOptions(people, 'As usual')} />
              <Submit look="secondary">Save</Submit>
            </Form>
          </Disclosure>
        )}
      </Card>
      {linesSettled(book, 'payouts').length > 0 && (
        <Card title="Envelopes">
          <SettleTicks book={book} what="payouts" />
          <SettleAll book={book} what="payouts">
            All handed over
          </SettleAll>
        </Card>
      )}
      {mayWriteOff(access) && <WriteOffs book={book} />}
    </>
  )
}

/** Those who are here and have not paid for a recent night. Each row leads to where that is ticked. */
export async function EarlierDebts({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const debts = await listEarlierDebts(viewer, night)
  if (debts.length === 0) return null
  return (
    <Card title="Still owed from before">
      <Rows>
        {debts.map(({ night: earlier, line }) => (
          <LinkRow
            key={earlier.id + line.player}
            href={nightPath(earlier, 'money')}
            title={`${line.name} owes ${formatMoney(outstanding(line), earlier.currency)}`}
            detail={`For ${formatDate(earlier.date, 'day')}`}
          />
        ))}
      </Rows>
    </Card>
  )
}
