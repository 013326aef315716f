import type { ReactNode } from 'react'
import type { ButtonLook } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import type { Person } from '@/lib/base/text/names'
import { counted, uncapitalized } from '@/lib/base/text/words'
import type { Access } from '@/lib/core/access/access'
import { recordPartPayment, settleUp } from '@/lib/features/kitty/actions'
import {
  type Book,
  fingerprintOf,
  isPaidUp,
  linesByPlayer,
  linesSettled,
  type NamedLine,
  unsettled,
} from '@/lib/features/kitty/books'
import type { Settling } from '@/lib/features/kitty/schema'
import { describeLine, describeLines } from '@/lib/features/kitty/words'
import { Entries } from './entries'
import { WriteOffs } from './write-offs'

type Props = { book: Book; what: Settling['what'] }

export function Debts({ lines, currency }: { lines: NamedLine[]; currency: string }): ReactNode {
  return lines.map((line) => (
    <p key={`${line.kind} ${line.player}`}>
      <strong>{line.name}</strong> {uncapitalized(describeLine(line, currency))}.
    </p>
  ))
}

export function SettleAll({
  book,
  what,
  look = 'secondary',
  children,
}: Props & { look?: ButtonLook; children: ReactNode }): ReactNode {
  const lines = linesSettled(book, what)
  return (
    unsettled({ lines }).length > 0 && (
      <ActionButton
        action={settleUp}
        values={{ ...book.fields, what, seen: fingerprintOf(lines) }}
        look={look}
      >
        {children}
      </ActionButton>
    )
  )
}

/** A tick records the money. Unticking adds an entry that undoes the tick, and leaves what she paid before it. */
export function SettleTicks({ book, what, claimantIds = [] }: Props & { claimantIds?: string[] }): ReactNode {
  return (
    <Rows>
      {linesByPlayer(book, what).map(({ playerId, name, lines }) => {
        const isSettled = unsettled({ lines }).length === 0
        const hint = claimantIds.includes(playerId)
          ? 'Says she has paid. Tick once it has arrived.'
          : describeLines(lines, book.currency)
        // A debt that was written off has no tick, which would say that it was paid.
        if (isSettled && !lines.every(isPaidUp)) return <Row key={playerId} title={name} detail={hint} />
        return (
          <li key={playerId}>
            <Form
              action={settleUp}
              values={{
                ...book.fields,
                what,
                playerId,
                undo: isSettled ? 'yes' : undefined,
                seen: fingerprintOf(lines),
              }}
              className="flex flex-col"
            >
              <SubmitTick checked={isSettled} label={name} hint={hint} />
            </Form>
          </li>
        )
      })}
    </Rows>
  )
}

export function PartPayment({
  book,
  people,
  summary,
}: {
  book: Book
  people: Person[]
  summary: string
}): ReactNode {
  return (
    <Disclosure summary={summary}>
      <Form action={recordPartPayment} values={book.fields} clearWhenDone className="flex flex-col gap-3">
        <Select name="playerId" label="Who paid?" options={personOptions(people)} />
        <TextField name="amount" label="How much?" inputMode="decimal" />
        <Submit look="secondary">Record it</Submit>
      </Form>
    </Disclosure>
  )
}

/** Under the list of envelopes: whether they have gone out, and anything that a correction has changed since. */
export function HandedOver({ book }: Pick<Props, 'book'>): ReactNode {
  const lines = linesSettled(book, 'payouts')
  const left = unsettled({ lines })
  if (lines.every(({ paid }) => paid === 0))
    return (
      <SettleAll book={book} what="payouts">
        Mark them all handed over
      </SettleAll>
    )
  if (left.length === 0)
    return <Notice tone="good">{lines.every(isPaidUp) ? 'All handed over.' : 'All settled.'}</Notice>
  return (
    <Notice tone="warning">
      <Debts lines={left} currency={book.currency} />
      <SettleAll book={book} what="payouts">
        We’ve settled this
      </SettleAll>
    </Notice>
  )
}

/** Where the pot is spoken of, since a hostess on paper may never open the list at the door. */
export function UnpaidBuyIns({ book }: Pick<Props, 'book'>): ReactNode {
  const { length } = linesSettled(book, 'at-the-door')
  return (
    length > 0 && (
      <Notice tone="warning">
        <p>The kitty is still waiting for {counted(length, 'buy-in')}.</p>
        <SettleAll book={book} what="at-the-door">
          Mark everyone here as paid
        </SettleAll>
      </Notice>
    )
  )
}

export function SeasonPayouts({ access, book }: { access: Access<'see-group'>; book: Book }): ReactNode {
  const { group, keepsKitty } = access
  return (
    <Card title="From the kitty">
      {book.onHold ? (
        <Notice>{book.onHold}</Notice>
      ) : (
        keepsKitty && (
          <>
            <SettleTicks book={book} what="payouts" />
            <WriteOffs book={book} />
          </>
        )
      )}
      {book.entries.length > 0 && (
        <Disclosure summary="Every entry">
          <Entries group={group} entries={book.entries} mayUndo={keepsKitty} />
        </Disclosure>
      )}
    </Card>
  )
}
