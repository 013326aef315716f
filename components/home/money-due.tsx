import type { ReactNode } from 'react'
import { Transfers } from '@/components/paying/transfers'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import type { Access } from '@/lib/core/access/access'
import type { NightRecord } from '@/lib/core/records/night'
import { findMoneyDue } from '@/lib/features/paying/queries'
import { describePurpose } from '@/lib/features/paying/transfers'

type Props = { access: Access<'choose-how-paid'>; nights: NightRecord[] }

export async function MoneyDue({ access, nights }: Props): Promise<ReactNode> {
  const { transfers, inPerson } = await findMoneyDue(access, nights)
  return (
    <>
      <Transfers transfers={transfers} playerId={access.playerId} />
      {inPerson.length > 0 && (
        <Card title="You and the kitty">
          <Rows>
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
