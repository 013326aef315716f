import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { Form } from '@/components/ui/form'
import { Submit } from '@/components/ui/submit'
import { runtime } from '@/lib/base/runtime/runtime'
import { enterDemo } from '@/lib/features/demo/actions'

export default function DemoPage(): ReactNode {
  const { organizer, players } = runtime().demo ?? notFound()
  return (
    <StandalonePage
      title="Try it out"
      lead="A made-up group, with three seasons played by dice and a night open today. Who would you like to be?"
    >
      <Form action={enterDemo} className="flex flex-col gap-3">
        {[{ role: 'organizer', name: organizer.name }, ...players].map(({ role, name }) => (
          <Submit key={role} look="secondary" name="role" value={role}>
            {name}, {role}
          </Submit>
        ))}
      </Form>
    </StandalonePage>
  )
}
