import { Download } from 'lucide-react'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { FundraiserForm } from '@/components/fundraiser/fundraiser-form'
import { ReadyMessage } from '@/components/messages/ready-message'
import { NotNow } from '@/components/nights/night-status'
import { backToNight } from '@/components/site/back'
import { buttonClass, ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { DownloadLink } from '@/components/ui/download-link'
import { Figures } from '@/components/ui/figures'
import { Columns, Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { describeWhen } from '@/lib/core/words/nights'
import { findTotal } from '@/lib/features/collections/queries'
import { figuresOf } from '@/lib/features/collections/words'
import { setSignUpPage } from '@/lib/features/fundraiser/actions'
import { findSignUpPath } from '@/lib/features/fundraiser/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { collectionPath, nightPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function FundraiserPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'run-night')
  if (!traitsOf(night).hasSignUp) redirect(nightPath(night))
  const [total, path, { origin }] = await Promise.all([
    findTotal(access, { nightId: night.id }),
    findSignUpPath(access),
    sharedAddress(),
  ])
  const form = isUnfinished(night) && (
    <FundraiserForm viewer={viewer} night={night} saved={total?.collection} />
  )
  if (!total)
    return (
      <Page title="The fundraiser" lead="Give it a page where anyone can sign up." back={backToNight(night)}>
        {form ? <Card>{form}</Card> : <NotNow viewer={viewer} night={night} />}
      </Page>
    )
  const { collection } = total
  return (
    <Page wide title={collection.name} back={backToNight(night)}>
      <Columns>
        <Card title="The sign-up page">
          {path ? (
            <ReadyMessage
              message={`Bunco for ${collection.name}, on ${describeWhen(night)}. Sign up here: ${origin}${path}`}
            />
          ) : (
            <p>It is down. Put up again, it has a new address.</p>
          )}
          <ActionButton
            action={setSignUpPage}
            values={{ ...nightFields(night), up: path ? undefined : 'yes' }}
            look="quiet"
          >
            {path ? 'Take the page down' : 'Put the page up'}
          </ActionButton>
          {form && <Disclosure summary="Change the cause, price or places">{form}</Disclosure>}
        </Card>

        <Card title="What we raised">
          <Figures figures={figuresOf(total)} />
          <ButtonLink look="secondary" href={collectionPath(collection)}>
            Costs, raffle takings and gifts
          </ButtonLink>
          <ButtonLink look="secondary" href={nightPath(night, 'door')}>
            The door list
          </ButtonLink>
          <DownloadLink href={nightPath(night, 'guests')} className={buttonClass('secondary')}>
            <Download /> The guest list as a sheet
          </DownloadLink>
        </Card>
      </Columns>
    </Page>
  )
}
