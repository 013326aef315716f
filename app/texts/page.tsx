import type { ReactNode } from 'react'
import { Statement } from '@/components/site/statement'
import { ButtonLink } from '@/components/ui/button'

const PARTS = {
  'What you get':
    'Automatic texts about your own Bunco group: invitations, reminders, changes of plan and requests for a sub. There are a few each month, and more when plans change. There are never any ads.',
  'Agreeing to them':
    'Texts go only to a number that its owner has typed on this site and agreed to. You don’t have to agree in order to play.',
  'What they cost':
    'The site charges nothing. Message and data rates may apply. Phone companies are not liable for texts that come late or not at all.',
  'Stopping them':
    'Reply STOP to any text, or turn them off under More, then Calendar and reminders. Reply START to have them again, or HELP for help.',
  'Your number':
    'Your number, and your agreement to texts, are never sold or shared with anyone for marketing.',
}

export default function TextTermsPage(): ReactNode {
  return (
    <Statement title="Terms for texts" parts={PARTS}>
      <ButtonLink look="quiet" href="/privacy">
        Your privacy
      </ButtonLink>
    </Statement>
  )
}
