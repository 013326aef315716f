import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { answerTransfer, answerTransferByLink } from '@/lib/features/paying/actions'
import { listOwnTransfersAt } from '@/lib/features/paying/queries'
import { describePurpose, type Transfer } from '@/lib/features/paying/transfers'
import { PayLinks } from './pay-links'

/** `token` is her own link to the night, where she is not signed in. */
type Props = { playerId: string | null | undefined; token?: string }

function TransferRow({ transfer, playerId, token }: Props & { transfer: Transfer }): ReactNode {
  const { book, line, amount, from, to, ways, claim } = transfer
  const money = formatMoney(Math.abs(amount), book.currency)
  const [title, steps] = !claim
    ? [`${line.isEarly ? 'You can pay' : 'You owe'} ${to.name} ${money}`, { paid: 'I’ve paid' }]
    : from.id === playerId
      ? [`Waiting for ${to.name} to confirm your ${money}`, { 'not-paid': 'I haven’t paid after all' }]
      : [`${from.name} says she has paid you ${money}`, { arrived: 'It’s arrived', 'not-paid': 'It hasn’t' }]
  return (
    <li aria-label={title} className="flex flex-col gap-2 py-3">
      <p role="status">
        <strong className="block">{title}</strong>
        <span className="text-soft">{describePurpose(book, line)}</span>
      </p>
      {!claim && <PayLinks ways={ways} />}
      <Form
        action={token ? answerTransferByLink : answerTransfer}
        values={{ ...book.fields, token, kind: line.kind, playerId: line.player, amount: `${amount}` }}
        className="flex flex-wrap items-center gap-x-4 gap-y-2"
      >
        {Object.entries(steps).map(([step, label]) => (
          <Submit key={step} name="step" value={step} look={step === 'not-paid' ? 'quiet' : 'secondary'}>
            {label}
          </Submit>
        ))}
      </Form>
    </li>
  )
}

export function Transfers({ transfers, ...props }: Props & { transfers: Transfer[] }): ReactNode {
  if (transfers.length === 0) return null
  return (
    <Card title="Paying">
      <ul className="-my-3 divide-y divide-line">
        {transfers.map((transfer) => (
          <TransferRow
            key={Object.values(transfer.book.fields).join() + transfer.line.kind + transfer.line.player}
            transfer={transfer}
            {...props}
          />
        ))}
      </ul>
    </Card>
  )
}

export async function NightTransfers({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'settle-own-money')
  return (
    access && <Transfers transfers={await listOwnTransfersAt(access, night)} playerId={access.playerId} />
  )
}
