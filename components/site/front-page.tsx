import { BellRing, MessageCircle, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Row, Rows } from '@/components/ui/rows'
import { StandalonePage } from './standalone-page'

export function FrontPage(): ReactNode {
  return (
    <StandalonePage
      title="Your Bunco group’s whole year"
      lead="Who hosts, who’s coming, who subs and who won."
    >
      <Rows>
        <Row
          icon={<MessageCircle />}
          title="One link in your group text"
          detail="Everyone taps her name. No app, and no passwords for players."
        />
        <Row
          icon={<BellRing />}
          title="The site does the chasing"
          detail="It asks who’s coming, and finds the subs."
        />
        <Row
          icon={<Trophy />}
          title="The winner is right"
          detail="From paper cards or phones, with the kitty and the standings."
        />
      </Rows>
      <ButtonLink href="/sign-up">Start a new group</ButtonLink>
      <ButtonLink look="secondary" href="/sample">
        Look at a sample group
      </ButtonLink>
      <div className="flex flex-wrap justify-between gap-x-5">
        <ButtonLink look="quiet" href="/sign-in">
          I’m in a group already
        </ButtonLink>
        <ButtonLink look="quiet" href="/privacy">
          Privacy
        </ButtonLink>
      </div>
    </StandalonePage>
  )
}
