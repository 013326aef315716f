import type { ReactNode } from 'react'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import type { Reach } from '@/lib/base/settings/addresses'
import { currentAccount } from '@/lib/web/current'

export async function ReachNotice({ reach }: { reach: Reach }): Promise<ReactNode> {
  if (reach === 'anywhere') return null
  return (
    <Notice tone="warning">
      <p>
        For now, links work only{' '}
        {reach === 'this-wifi' ? 'on this wifi' : 'on the computer that runs the site'}.{' '}
        {(await currentAccount())?.isOperator && (
          <Link href="/help/online" className="text-link">
            How to put the site online
          </Link>
        )}
      </p>
    </Notice>
  )
}
