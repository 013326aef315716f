import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { formatMoment } from '@/lib/base/text/dates'
import type { Access } from '@/lib/core/access/access'
import { signOutWrongPhone } from '@/lib/features/joining/actions'
import { listPhones } from '@/lib/features/joining/queries'
import { describePhone } from '@/lib/features/joining/words'

export async function Phones({
  access,
  playerId,
}: {
  access: Access<'manage-group'>
  playerId: string
}): Promise<ReactNode> {
  const phones = await listPhones(access, playerId)
  if (phones.length === 0) return null
  return (
    <Card title="Her phones">
      <Rows>
        {phones.map((phone) => {
          const since = formatMoment(phone.usedAt ?? phone.createdAt, access.group.timeZone)
          return (
            <Row key={phone.id} title={describePhone(phone)} detail={since}>
              <ActionButton
                action={signOutWrongPhone}
                values={{ groupId: access.groupId, phoneId: phone.id }}
                look="small"
                label={`Wrong person: ${describePhone(phone)}, ${since}`}
              >
                Wrong person
              </ActionButton>
            </Row>
          )
        })}
      </Rows>
    </Card>
  )
}
