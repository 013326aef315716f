import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { settleUp } from '@/lib/features/kitty/actions'
import { type Book, debtsIn, linesSettled, settlingAll } from '@/lib/features/kitty/books'
import { describeLine } from '@/lib/features/kitty/words'

/** Each debt with a button that writes it off, or that takes its write-off back. */
export function WriteOffs({ book }: { book: Book }): ReactNode {
  const debts = debtsIn(book)
  const rows = (['buy-ins', 'payouts'] as const).flatMap((what) =>
    [...new Set(linesSettled(book, what).flatMap(({ player }) => player ?? []))].flatMap((playerId) => {
      const lines = linesSettled(book, what, playerId)
      const isOwed = lines.some((line) => debts.includes(line))
      if (!isOwed && lines.every(({ writtenOff }) => writtenOff === 0)) return []
      const [name, { seen }] = [lines[0]?.name ?? '', settlingAll(book, what, playerId)]
      return (
        <Row
          key={`${what} ${playerId}`}
          title={name}
          detail={lines.map((line) => describeLine(line, book.currency)).join('. ')}
        >
          <ActionButton
            action={settleUp}
            values={{
              ...book.fields,
              what,
              playerId,
              seen,
              writeOff: 'yes',
              undo: isOwed ? undefined : 'yes',
            }}
            look="small"
          >
            {isOwed ? 'Write it off' : 'Take that back'}
            <span className="sr-only"> for {name}</span>
          </ActionButton>
        </Row>
      )
    }),
  )
  return (
    rows.length > 0 && (
      <Disclosure summary="Write off a debt">
        <p className="text-soft">It is then no longer owed. No cash is recorded, and no prize changes.</p>
        <Rows>{rows}</Rows>
      </Disclosure>
    )
  )
}
