import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { NamePicker } from '@/components/ui/name-picker'
import { Submit } from '@/components/ui/submit'
import type { OpenedLink } from '@/lib/core/links/open-link'
import { askToJoin, pickMyName } from '@/lib/features/joining/actions'
import type { ListedName } from '@/lib/features/joining/queries'

type Props = { names: ListedName[]; values: { token: string; to: string } }

function Names({ names, values }: Props): ReactNode {
  return (
    <Form action={pickMyName} values={values} className="flex flex-col gap-2">
      <NamePicker players={names.map(({ id, name }) => ({ id, name }))} />
    </Form>
  )
}

export function PickYourName({ link, names, values }: Props & { link: OpenedLink<'join'> }): ReactNode {
  const [members, subs] = [names.filter(({ isSub }) => !isSub), names.filter(({ isSub }) => isSub)]
  return (
    <StandalonePage
      title={link.group.name}
      lead={
        link.isClosed
          ? 'Tap your name, and we’ll ask for you to be let in.'
          : 'Tap your name. There’s no password: this phone will remember you.'
      }
    >
      <Names names={members} values={values} />
      <div>
        {subs.length > 0 && (
          <Disclosure summary="I’m a sub">
            <Names names={subs} values={values} />
          </Disclosure>
        )}
        <Disclosure summary="I’m not on the list" open={members.length <= 1}>
          <Form action={askToJoin} values={values} className="flex flex-col gap-3">
            <TextField name="name" label="Your name" autoComplete="name" />
            <Submit look="secondary">Ask to join</Submit>
          </Form>
        </Disclosure>
      </div>
    </StandalonePage>
  )
}
