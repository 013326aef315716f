import type { ReactNode } from 'react'
import { Invitation } from '@/components/site/invitation'
import { ButtonLink } from '@/components/ui/button'

export default function OnlinePage(): ReactNode {
  return (
    <Invitation
      title="Putting the site online"
      lead="While it runs on a computer at home, phones can reach it only on the same wifi, and only while that computer is on."
    >
      <p>
        For links that work anywhere, it needs a small rented server. It’s a job for a friend who is at home
        with computers:
      </p>
      <ol className="flex list-decimal flex-col gap-2 pl-6">
        <li>Rent a small Linux server, and point a domain name at it.</li>
        <li>
          Copy Head Table there with its <code>data</code> folder, so that nothing is lost.
        </li>
        <li>
          Put Caddy in front of it for HTTPS, and set <code>APP_URL</code> to the new address.
        </li>
        <li>Send everyone her link again.</li>
      </ol>
      <p>
        Every command is in <code>docs/running.md</code>, in the Head Table folder.
      </p>
      <ButtonLink look="secondary" href="/">
        Back to your group
      </ButtonLink>
    </Invitation>
  )
}
