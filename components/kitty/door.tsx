import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import { sumOf } from '@/lib/bunco/sum'
import { type NightRecord, playersAt } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { changeOneBuyIn } from '@/lib/features/kitty/actions'
import { type Book, linesSettled } from '@/lib/features/kitty/books'
import { PartPayment } from './part-payment'
import { SettleAll, SettleTicks } from './settling'
import { WriteOffs } from './write-offs'

type Props = {
  night: NightRecord
  book: Book
  runs: boolean
  writesOff: boolean
  claimantIds: string[]
  holder: string | undefined
}

/** The hostess's list at the door, and the envelopes at the end. */
export function Door({ night, book, runs, writesOff, claimantIds, holder }: Props): ReactNode {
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
        {runs && isUnfinished(night) && (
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
      {writesOff && <WriteOffs book={book} />}
    </>
  )
}
