import type { ReactNode } from 'react'
import { Checkup } from '@/components/operating/checkup'
import { SendingTests } from '@/components/operating/sending-tests'
import { SiteUse } from '@/components/operating/site-use'
import { BackupCard } from '@/components/recovery/backup-card'
import { BucketCard } from '@/components/recovery/bucket-card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { operatorPage } from '@/lib/web/pages'

export default async function SitePage(): Promise<ReactNode> {
  const operator = await operatorPage()
  return (
    <main className="grow px-3 py-6">
      <Page wide title="Running the site" back={{ href: '/', label: 'Home' }}>
        <Columns>
          <Stack>
            <Checkup />
            <BackupCard operator={operator} />
            <BucketCard operator={operator} />
          </Stack>
          <Stack>
            <SendingTests operator={operator} />
            <SiteUse operator={operator} />
          </Stack>
        </Columns>
      </Page>
    </main>
  )
}
