import type { ReactNode } from 'react'
import { Transfers } from '@/components/paying/transfers'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import type { Access } from '@/lib/core/access/access'
import type { NightRecord } from '@/lib/core/records/night'
import { findCashToHandOver } from '@/lib/features/kitty/queries'
import { findMoneyDue } from '@/lib/features/paying/queries'
import { describePurpose } from '@/lib/features/paying/transfers'

type Props = { access: Access<'choose-how-paid'>; nights: NightRecord[] }

export async function MoneyDue({ access, nights }: Props): Promise<ReactNode> {
  const { transfers, inPerson } = await findMoneyDue(access, nights)
  const cash = await findCashToHandOver(access)
  return (
    <>
      <Transfers transfers={transfers} playerId={access.playerId} />
      {(inPerson.length > 0 || cash) && (
        <Card title="You and the kitty">
          <Rows>
            {cash && (
              <Row
                title={`${cash.amount > 0 ? 'You hold' : 'You’ve paid out'} ${formatMoney(Math.abs(cash.amount), access.group.currency)} ${cash.amount > 0 ? 'of the kitty’s cash' : 'of your own'}`}
                detail={`${cash.treasurer.name} is the treasurer.`}
              />
            )}
            {inPerson.map(({ book, line }) => (
              <Row
                key={Object.values(book.fields).join() + line.kind}
                title={`${outstanding(line) > 0 ? 'You owe' : 'You’re owed'} ${formatMoney(Math.abs(outstanding(line)), book.currency)}`}
                detail={describePurpose(book, line)}
              />
            ))}
          </Rows>
        </Card>
      )}
    </>
  )
}
