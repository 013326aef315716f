import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { RecoverySheet } from '@/components/recovery/recovery-sheet'
import { ButtonRow } from '@/components/ui/button'
import { Page } from '@/components/ui/page'
import { PrintButton } from '@/components/ui/print-button'
import { ActionButton } from '@/components/ui/submit'
import { markSheetPrinted } from '@/lib/features/recovery/actions'
import { findBucketStatus } from '@/lib/features/recovery/queries'
import { operatorPage } from '@/lib/web/pages'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function RecoverySheetPage(): Promise<ReactNode> {
  const operator = await operatorPage()
  const plan = (await findBucketStatus(operator)) ?? redirect('/site')
  return (
    <main className="grow px-3 py-6 print:p-0">
      <Page
        title="Your recovery sheet"
        lead="Print it, and keep it with your important papers. A PDF in a safe place saves you the typing."
        back={{ href: '/site', label: 'Running the site' }}
      >
        <div className="print:hidden">
          <ButtonRow>
            <PrintButton>Print the sheet</PrintButton>
            <ActionButton action={markSheetPrinted}>I have put it somewhere safe</ActionButton>
          </ButtonRow>
        </div>
        <RecoverySheet plan={plan} site={(await sharedAddress()).origin} />
      </Page>
    </main>
  )
}
