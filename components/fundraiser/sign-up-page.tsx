import type { ReactNode } from 'react'
import { PayLinks } from '@/components/paying/pay-links'
import { ButtonLink } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { ActionButton, Submit } from '@/components/ui/submit'
import { Choices } from '@/components/ui/ticks'
import { counted } from '@/lib/base/text/words'
import { giveUpPlaces, takePlaces } from '@/lib/features/fundraiser/actions'
import type { Booking } from '@/lib/features/fundraiser/sign-up-page'
import { ownPlacesPath } from '@/lib/web/paths'

export function PlacesForm({
  token,
  isFull,
  hasRoomForTable,
}: {
  token: string
  isFull: boolean
  hasRoomForTable: boolean
}): ReactNode {
  return (
    <Form action={takePlaces} values={{ token }} className="group/size flex flex-col gap-4">
      {isFull && <Notice tone="warning">Every place is spoken for. You can join the waiting list.</Notice>}
      <TextField name="name" label="Your name" autoComplete="name" />
      <TextField name="phone" label="Your phone" type="tel" autoComplete="tel" />
      <TextField
        name="email"
        label="Your e-mail"
        type="email"
        autoComplete="email"
        hint="Give both if you can. Only those who are running the night see them."
      />
      <Choices
        name="size"
        label="How many?"
        defaultValue="1"
        options={[
          { value: '1', label: 'Just me' },
          {
            value: '4',
            label: 'A table of four',
            hint:
              isFull || hasRoomForTable
                ? undefined
                : 'There isn’t room for four now, so you would go on the waiting list.',
          },
        ]}
      />
      <div className="flex flex-col gap-4 group-has-[[name=size][value='1']:checked]/size:hidden">
        {[1, 2, 3].map((place) => (
          <TextField
            key={place}
            name={`friends.${place}`}
            label={`Friend ${place}`}
            hint={place === 1 && 'Leave out any that you don’t know yet.'}
          />
        ))}
      </div>
      <Submit>{isFull ? 'Join the waiting list' : 'Sign up'}</Submit>
    </Form>
  )
}

export function YourPlaces({
  token,
  booking: { party, size, hasBooker, isWaiting, owed, ways },
}: {
  token: string
  booking: Booking
}): ReactNode {
  return (
    <>
      <Notice tone={isWaiting ? 'warning' : 'good'}>
        <p role="status" className="font-semibold">
          {isWaiting
            ? `You’re on the waiting list for ${counted(size, 'place')}.`
            : `You have ${counted(size, 'place')}. Thank you!`}
        </p>
        <p>Keep this page: it is your own{isWaiting && ', and will say if room is found'}.</p>
      </Notice>
      {owed && (
        <p>
          That comes to <strong>{owed}</strong>.{' '}
          {ways.length > 0 ? 'Pay now with your name in the note, or at the door.' : 'Pay at the door.'}
        </p>
      )}
      <PayLinks ways={ways} />
      <div className="flex flex-col items-center">
        {size > 1 && hasBooker && (
          <ActionButton action={giveUpPlaces} values={{ token, party, onlyHerself: 'yes' }} look="quiet">
            I can’t come, but my friends can
          </ActionButton>
        )}
        <ActionButton action={giveUpPlaces} values={{ token, party }} look="quiet">
          {size > 1 ? 'None of us can come' : 'I can’t come after all'}
        </ActionButton>
        <ButtonLink look="quiet" href={ownPlacesPath(token, 'new')}>
          Sign up someone else
        </ButtonLink>
      </div>
    </>
  )
}
