import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { makeMember } from '@/lib/features/roster/actions'
import type { SubRecord } from '@/lib/features/subs/queries'
import { describePlaying } from '@/lib/features/subs/words'

export function BusiestSubs({ groupId, subs }: { groupId: string; subs: SubRecord[] }): ReactNode {
  const played = subs.filter(({ nights }) => nights > 0).sort((one, other) => other.nights - one.nights)
  if (played.length === 0) return null
  return (
    <Card title="Subs who play most">
      <Rows>
        {played.map((sub) => (
          <Row key={sub.id} title={sub.name} detail={describePlaying(sub)}>
            <ActionButton
              action={makeMember}
              values={{ groupId, playerId: sub.id }}
              look="small"
              label={`Make her a member: ${sub.name}`}
            >
              Make her a member
            </ActionButton>
          </Row>
        ))}
      </Rows>
    </Card>
  )
}
