import type { ReactNode } from 'react'
import { PartPayment, SettleTicks } from '@/components/kitty/settling'
import { WriteOffs } from '@/components/kitty/write-offs'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { FirstFew, LinkRow, Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { counted } from '@/lib/base/text/words'
import { outstanding } from '@/lib/bunco/kitty'
import type { Access } from '@/lib/core/access/access'
import type { RosterPlayer } from '@/lib/core/roster/queries'
import { askSomeoneElse } from '@/lib/features/collections/actions'
import { isPaidUp } from '@/lib/features/kitty/books'
import { hasPayers, keepsFund } from '@/lib/features/kitty/funds'
import type { Total } from '@/lib/features/kitty/totals'
import { describeLine } from '@/lib/features/kitty/words'
import { listClaimantIds } from '@/lib/features/paying/queries'
import { nightPath } from '@/lib/web/paths'

export function FromEachPot({ total: { nights, book } }: { total: Total }): ReactNode {
  const rows = nights
    .toReversed()
    .map(({ night, amount }) => (
      <LinkRow
        key={night.id}
        href={nightPath(night, 'money')}
        title={formatDate(night.date, 'short')}
        detail={`${formatMoney(amount, book.currency)}, from its buy-ins`}
      />
    ))
  return (
    <Card title="Night by night">
      {rows.length === 0 && <p className="text-soft">Each night’s share is added when it is closed.</p>}
      <FirstFew rows={rows} shown={6} more="Earlier nights" />
    </Card>
  )
}

type Props = { access: Access<'see-group'>; total: Total; roster: RosterPlayer[] }

export async function WhoHasPaid({ access, total, roster }: Props): Promise<ReactNode> {
  const { collection, book } = total
  const keepsIt = keepsFund(access, collection)

  const paid = book.lines.filter(isPaidUp).length
  const letOff = book.lines.filter((line) => line.isLetOff && outstanding(line) === 0).length
  const owing = book.lines.flatMap((line) =>
    line.player && outstanding(line) > 0 ? { id: line.player, name: line.name } : [],
  )
  const unasked = roster.filter(
    ({ id, retiredAt }) => !retiredAt && id !== collection.forPlayerId && !collection.payerIds.includes(id),
  )
  return (
    <Card title="Who has paid">
      <p role="status">
        {collection.finished ? `${paid} paid.` : `${paid} of ${book.lines.length - letOff}.`}
        {letOff > 0 && ` ${counted(letOff, 'was', 'were')} let off.`}
      </p>
      {collection.nightId ? (
        <ButtonLink
          look="secondary"
          href={nightPath({ groupId: collection.groupId, id: collection.nightId }, 'door')}
        >
          The door list
        </ButtonLink>
      ) : keepsIt ? (
        <SettleTicks book={book} what="buy-ins" claimantIds={await listClaimantIds(access, book)} />
      ) : (
        <Rows>
          {book.lines.map((line) => (
            <Row key={line.player} title={line.name} detail={describeLine(line, book.currency)} />
          ))}
        </Rows>
      )}
      {keepsIt && hasPayers(collection) && owing.length > 0 && (
        <PartPayment book={book} people={owing} summary="Someone paid part of it" />
      )}
      {keepsIt && <WriteOffs book={book} of={hasPayers(collection) ? 'dues' : 'debt'} />}
      {keepsIt && hasPayers(collection) && !collection.finished && unasked.length > 0 && (
        <Disclosure summary="Ask someone else too">
          <Form action={askSomeoneElse} values={book.fields} className="flex flex-col gap-3">
            <Select name="playerId" label="Who?" options={personOptions(unasked)} />
            <Submit look="secondary">Ask her for {formatMoney(collection.amount, book.currency)}</Submit>
          </Form>
        </Disclosure>
      )}
    </Card>
  )
}
