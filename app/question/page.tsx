import { cookies } from 'next/headers'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/submit'
import { QUESTION_COOKIE } from '@/lib/web/paths'
import { findQuestion } from '@/lib/web/questions'
import { goAhead } from './actions'

export default async function QuestionPage(): Promise<ReactNode> {
  const questionId = (await cookies()).get(QUESTION_COOKIE)?.value ?? ''
  const state = (await findQuestion(questionId)) ?? redirect('/')
  if (state.status === 'done')
    return (
      <StandalonePage title="Done" lead={state.message ?? redirect(state.back)}>
        <ButtonLink href={state.back}>Continue</ButtonLink>
      </StandalonePage>
    )
  const { title, consequences, yes } = state.question
  return (
    <StandalonePage above="Just checking" title={title}>
      <ul className={`flex flex-col gap-2 ${consequences.length > 1 ? 'list-disc pl-6' : 'text-center'}`}>
        {consequences.map((consequence) => (
          <li key={consequence}>{consequence}</li>
        ))}
      </ul>
      <ActionButton key={questionId} action={goAhead} values={{ questionId }} look="primary">
        {yes}
      </ActionButton>
      <ButtonLink look="secondary" href={state.back}>
        No, go back
      </ButtonLink>
    </StandalonePage>
  )
}
