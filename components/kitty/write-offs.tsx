import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { settleUp } from '@/lib/features/kitty/actions'
import { type Book, debtsIn, fingerprintOf, linesByPlayer } from '@/lib/features/kitty/books'
import { describeLines } from '@/lib/features/kitty/words'

const WORDS = {
  debt: {
    summary: 'Write off a debt',
    button: 'Write it off',
    hint: 'It is then no longer owed. No cash is recorded, and no prize changes.',
  },
  dues: {
    summary: 'Let someone off',
    button: 'Let her off',
    hint: 'She is asked for no more. Anything that she has paid stays paid.',
  },
}

/** Each debt with a button that writes it off, or that takes its write-off back. */
export function WriteOffs({ book, of = 'debt' }: { book: Book; of?: keyof typeof WORDS }): ReactNode {
  const debts = debtsIn(book)
  const rows = (['buy-ins', 'payouts'] as const).flatMap((what) =>
    linesByPlayer(book, what).flatMap(({ playerId, name, lines }) => {
      const isOwed = lines.some((line) => debts.includes(line))
      if (!isOwed && lines.every(({ writtenOff }) => writtenOff === 0)) return []

      return (
        <Row key={`${what} ${playerId}`} title={name} detail={describeLines(lines, book.currency)}>
          <ActionButton
            action={settleUp}
            values={{
              ...book.fields,
              what,
              playerId,
              seen: fingerprintOf(lines),
              writeOff: 'yes',
              undo: isOwed ? undefined : 'yes',
            }}
            look="small"
          >
            {isOwed ? WORDS[of].button : 'Take that back'}
            <span className="sr-only">
              {isOwed && of === 'dues' ? ':' : ' for'} {name}
            </span>
          </ActionButton>
        </Row>
      )
    }),
  )
  return (
    rows.length > 0 && (
      <Disclosure summary={WORDS[of].summary}>
        <p className="text-soft">{WORDS[of].hint}</p>
        <Rows>{rows}</Rows>
      </Disclosure>
    )
  )
}
