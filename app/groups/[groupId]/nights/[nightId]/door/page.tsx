import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { DoorList } from '@/components/fundraiser/door-list'
import { PaperDoorList } from '@/components/fundraiser/paper-door-list'
import { LiveRefresh } from '@/components/live/live-refresh'
import { DuplicateQuestion } from '@/components/roster/duplicate-question'
import { backToNight } from '@/components/site/back'
import { Empty } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { PrintButton } from '@/components/ui/print-button'
import { Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import { allowedAt } from '@/lib/core/access/access'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { findTotal } from '@/lib/features/collections/queries'
import { addWalkIn } from '@/lib/features/fundraiser/actions'
import { type DoorGuest, listGuests } from '@/lib/features/fundraiser/guests'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function DoorPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'work-the-door')
  const total = await findTotal(access, { nightId: night.id })
  if (!total)
    redirect(
      nightPath(
        night,
        traitsOf(night).hasSignUp && allowedAt(viewer, night, 'run-night') ? 'fundraiser' : undefined,
      ),
    )
  const guests = await listGuests(access, total)
  const count = (is: (guest: DoorGuest) => boolean): number => guests.filter(is).length
  const waiting = count(({ isWaiting }) => isWaiting)
  return (
    <Page
      title="The door list"
      lead={
        <span role="status">
          {count(({ isHere }) => isHere)} of {guests.length - waiting} here,{' '}
          {count(({ paid, isSquare }) => paid > 0 && isSquare)} paid{waiting > 0 && `, ${waiting} waiting`}.
        </span>
      }
      back={backToNight(night)}
    >
      <LiveRefresh {...nightFields(night)} />
      <div className="flex flex-col gap-5 print:hidden">
        {isUnfinished(night) && (
          <Disclosure summary="Add a walk-in">
            <Form
              action={addWalkIn}
              values={nightFields(night)}
              clearWhenDone
              className="flex flex-col gap-3"
            >
              <TextField name="name" label="Her name" />
              <DuplicateQuestion skip="She is checked in." />
              <Submit look="secondary">Check her in</Submit>
            </Form>
          </Disclosure>
        )}
        {guests.length === 0 ? (
          <Empty title="Nobody has signed up yet">
            <p>Guests appear here as they sign up, and you can add one as a walk-in.</p>
          </Empty>
        ) : (
          <>
            <DoorList guests={guests} {...nightFields(night)} collectionId={total.collection.id} />
            <PrintButton>Print the list</PrintButton>
          </>
        )}
      </div>
      <PaperDoorList title={`${total.collection.name}, ${formatDate(night.date, 'short')}`} guests={guests} />
    </Page>
  )
}
