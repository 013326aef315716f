import type { Metadata } from 'next'
import { cache, type ReactNode } from 'react'
import { PlacesForm, YourPlaces } from '@/components/fundraiser/sign-up-page'
import { Place } from '@/components/nights/place'
import { PayLinks } from '@/components/paying/pay-links'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { id } from '@/lib/base/forms/fields'
import { rememberedParty } from '@/lib/features/fundraiser/remembering'
import { findSignUpPage, type SignUpPage } from '@/lib/features/fundraiser/sign-up-page'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { openedPage } from '@/lib/web/rate-guards'

const pageAt = cache(async (token: string, party?: string) => {
  const link = await openedPage(token, 'sign-up')
  return link && findSignUpPage(link, party)
})

/** The page and its metadata ask for the same party, and so share one read. */
async function pageFor({ params, searchParams }: TokenProps & QueryProps): Promise<SignUpPage | null> {
  const [{ token }, { party }] = await Promise.all([params, searchParams])
  return pageAt(token, id.safeParse(party ?? (await rememberedParty(token))).data)
}

export async function generateMetadata(props: TokenProps & QueryProps): Promise<Metadata> {
  const page = await pageFor(props)
  return page
    ? { openGraph: { title: `Bunco for ${page.cause}`, description: `${page.when}. ${page.price}.` } }
    : {}
}

export default async function FundraiserPage(props: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, page] = await Promise.all([props.params, pageFor(props)])
  if (!page)
    return <StandalonePage title="This page has been taken down" lead="Ask whoever sent you the link." />
  const { cause, about, when, price, venue, state, paying, booking } = page
  return (
    <StandalonePage
      above="Bunco for a cause"
      title={cause}
      lead={
        <>
          <strong className="block text-lg text-ink">{when}</strong>
          {price === 'Free' ? price : `${price} each`}
        </>
      }
    >
      {venue && (
        <p className="text-center empty:hidden">
          <Place venue={venue} />
        </p>
      )}
      {about && <p className="whitespace-pre-line">{about}</p>}
      {state === 'cancelled' ? (
        <Notice tone="problem">This night is off. Sorry!</Notice>
      ) : booking ? (
        <YourPlaces token={token} booking={booking} />
      ) : state === 'over' ? (
        <Notice>Sign-up has closed. Thank you, everyone!</Notice>
      ) : (
        <PlacesForm token={token} isFull={state === 'full'} hasRoomForTable={page.hasRoomForTable} />
      )}
      {!booking && state !== 'cancelled' && paying.length > 0 && (
        <Disclosure summary="Signed up already? Pay here">
          {paying.map(({ label, ways }) => (
            <section key={label} aria-label={label} className="flex flex-col gap-2">
              <p className="font-semibold">{label}</p>
              <PayLinks ways={ways} />
            </section>
          ))}
        </Disclosure>
      )}
      <ButtonLink look="quiet" href="/privacy">
        What this site keeps
      </ButtonLink>
    </StandalonePage>
  )
}
