import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import type { Person } from '@/lib/base/text/names'
import { recordPartPayment } from '@/lib/features/kitty/actions'
import type { Book } from '@/lib/features/kitty/books'

export function PartPayment({
  book,
  people,
  summary,
}: {
  book: Book
  people: Person[]
  summary: string
}): ReactNode {
  return (
    <Disclosure summary={summary}>
      <Form action={recordPartPayment} values={book.fields} clearWhenDone className="flex flex-col gap-3">
        <Select name="playerId" label="Who paid?" options={personOptions(people)} />
        <TextField name="amount" label="How much?" inputMode="decimal" />
        <Submit look="secondary">Record it</Submit>
      </Form>
    </Disclosure>
  )
}
