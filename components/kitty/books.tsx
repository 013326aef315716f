import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Figures } from '@/components/ui/figures'
import { Notice } from '@/components/ui/notice'
import { FirstFew, LinkRow } from '@/components/ui/rows'
import { formatMoney } from '@/lib/base/text/money'
import { counted } from '@/lib/base/text/words'
import { sumOf } from '@/lib/bunco/sum'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { GroupRecord } from '@/lib/core/records/group'
import { type Book, debtsIn } from '@/lib/features/kitty/books'
import type { Kitty } from '@/lib/features/kitty/queries'
import { describeSettling, signedMoney } from '@/lib/features/kitty/words'
import { collectionPath, groupPath, nightPath } from '@/lib/web/paths'
import { Debts, SettleAll } from './settling'

type Props = { viewer: Viewer; books: Book[] }

function pathOf({ fields: { groupId, nightId, seasonId, collectionId } }: Book): string {
  if (collectionId) return collectionPath({ groupId, id: collectionId })
  return nightId ? nightPath({ groupId, id: nightId }, 'money') : groupPath(groupId, `seasons/${seasonId}`)
}

/** The organizers and the treasurer see everyone's, and a member her own. */
export function StillOwed({ viewer, books }: Props): ReactNode {
  const keepsKitty = allowed(viewer, 'keep-kitty')
  const open = books
    .map((book) => ({
      book,
      lines: debtsIn(book).filter(({ player }) => keepsKitty || player === viewer.player?.id),
    }))
    .filter(({ lines }) => lines.length > 0)
  const held = books.filter(({ onHold }) => onHold)
  return (
    <Card title={keepsKitty ? 'Who owes what' : 'You and the kitty'}>
      {held.map((book) => (
        <Notice key={pathOf(book)}>
          <p>
            <strong>{book.title}.</strong> {book.onHold}
          </p>
        </Notice>
      ))}
      {open.length + held.length === 0 && (
        <Notice tone="good">{keepsKitty ? 'Everyone is square.' : 'You’re all square.'}</Notice>
      )}
      {open.map(({ book, lines }) => (
        <div
          key={pathOf(book)}
          className="flex flex-col items-start gap-1 border-line not-first-of-type:border-t"
        >
          <ButtonLink look="quiet" href={pathOf(book)}>
            {book.title}
          </ButtonLink>
          {keepsKitty && book.entries.length === 0 && book.fields.nightId ? (
            <p>No money was recorded. That leaves {describeSettling(lines, book.currency)}.</p>
          ) : book.fields.collectionId && lines.length > 1 ? (
            <p>{counted(lines.length, 'person has', 'people have')} still to settle.</p>
          ) : (
            <Debts lines={lines} currency={book.currency} />
          )}
          {keepsKitty && !book.fields.collectionId && (
            <SettleAll book={book} what="everything" look="small">
              Mark it all settled<span className="sr-only"> for {book.title}</span>
            </SettleAll>
          )}
        </div>
      ))}
    </Card>
  )
}

const BOOKS_SHOWN = 6

export function NightByNight({ books }: Pick<Props, 'books'>): ReactNode {
  if (books.length === 0) return null
  const rows = books.map((book) => {
    const cash = sumOf(book.lines, ({ paid }) => paid)
    const detail =
      cash === book.remainder
        ? signedMoney(cash, book.currency)
        : `${signedMoney(cash, book.currency)} so far, and ${signedMoney(book.remainder, book.currency)} once settled`
    return <LinkRow key={pathOf(book)} href={pathOf(book)} title={book.title} detail={detail} />
  })
  return (
    <Card title="Night by night">
      <FirstFew rows={rows} shown={BOOKS_SHOWN} more="Earlier nights" />
    </Card>
  )
}

export function Balance({ group, kitty }: { group: GroupRecord; kitty: Kitty }): ReactNode {
  const { cash, owedToIt, owedByIt } = kitty
  const settled = cash + owedToIt - owedByIt
  const money = (amount: number): string => formatMoney(amount, group.currency)

  return (
    <Card title="The balance">
      <Figures
        figures={{
          Cash: money(cash),
          'Still to come in': money(owedToIt),
          'Still to pay out': money(owedByIt),
        }}
      />
      {owedToIt + owedByIt > 0 && (
        <p className="text-soft">
          Once everything is settled it will{' '}
          {settled < 0 ? `be ${money(-settled)} short` : `hold ${money(settled)}`}.
        </p>
      )}
    </Card>
  )
}
