import type { ReactNode } from 'react'
import type { ButtonLook } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { SubmitTick } from '@/components/ui/submit-tick'
import { counted, uncapitalized } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import { settleUp } from '@/lib/features/kitty/actions'
import { type Book, fingerprintOf, isPaidUp, linesSettled, unsettled } from '@/lib/features/kitty/books'
import type { Settling } from '@/lib/features/kitty/schema'
import { describeLine } from '@/lib/features/kitty/words'
import { Entries } from './entries'
import { WriteOffs } from './write-offs'

type Props = { book: Book; what: Settling['what'] }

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
  const players = [...new Set(linesSettled(book, what).map(({ player }) => player))].filter(
    (player) => player !== null,
  )
  return (
    <Rows>
      {players.map((playerId) => {
        const lines = linesSettled(book, what, playerId)
        const isSettled = unsettled({ lines }).length === 0
        const [label, hint] = [
          lines[0]?.name ?? '',
          claimantIds.includes(playerId)
            ? 'Says she has paid. Tick once it has arrived.'
            : lines.map((line) => describeLine(line, book.currency)).join('. '),
        ]
        // A tick would say that she has paid.
        if (isSettled && !lines.every(isPaidUp)) return <Row key={playerId} title={label} detail={hint} />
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
              <SubmitTick checked={isSettled} label={label} hint={hint} />
            </Form>
          </li>
        )
      })}
    </Rows>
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
      {left.map((line) => (
        <p key={`${line.kind} ${line.player}`}>
          <strong>{line.name}</strong> {uncapitalized(describeLine(line, book.currency))}.
        </p>
      ))}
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

export function SeasonPayouts({
  group,
  book,
  keepsKitty,
}: {
  group: GroupRecord
  book: Book
  keepsKitty: boolean
}): ReactNode {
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
