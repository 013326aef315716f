import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import type { Access } from '@/lib/core/access/access'
import { wishesText } from '@/lib/features/notices/texts'
import { wishesToken } from '@/lib/features/schedule/queries'
import { sharedAddress } from '@/lib/web/shared-address'

export async function AskForMonths({ access }: { access: Access<'manage-group'> }): Promise<ReactNode> {
  const [token, { origin }] = await Promise.all([wishesToken(access), sharedAddress()])
  return (
    <Card>
      <Disclosure summary="Ask everyone for her months">
        <ReadyMessage message={wishesText(access.group, origin, token)} />
      </Disclosure>
    </Card>
  )
}
