import { DoorOpen, HandHeart, Ticket } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { LinkRow, Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import { allowedAt, type LinkProof } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { attendeeOf, isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { saveMyPlace } from '@/lib/features/fundraiser/actions'
import { findOwnTicket, findSignUpPath, findSignUps } from '@/lib/features/fundraiser/queries'
import { listDraws } from '@/lib/features/fundraiser/raffle'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = { viewer: Viewer; night: NightRecord }

export function FundraiserLinks({ viewer, night }: Props): ReactNode {
  return (
    <>
      {allowedAt(viewer, night, 'run-night') && (
        <LinkRow
          href={nightPath(night, 'fundraiser')}
          icon={<HandHeart />}
          title="The sign-up page, and what we raised"
        />
      )}
      {allowedAt(viewer, night, 'work-the-door') && (night.status !== 'open' || night.scoringStarted) && (
        <LinkRow href={nightPath(night, 'door')} icon={<DoorOpen />} title="The door list" />
      )}
      {allowedAt(viewer, night, 'record-night') && ['open', 'closed'].includes(night.status) && (
        <LinkRow href={nightPath(night, 'raffle')} icon={<Ticket />} title="Raffles and door prizes" />
      )}
    </>
  )
}

export async function SignUpLink({ access }: { access: LinkProof<'answer-invitation'> }): Promise<ReactNode> {
  const path = await findSignUpPath(access)
  return path ? <ButtonLink href={path}>Sign up</ButtonLink> : <Notice>Sign-up isn’t open.</Notice>
}

export async function SignUpsSoFar({ viewer, night }: Props): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'work-the-door')
  const signUps = access && (await findSignUps(access))
  if (!signUps) return null
  const { cause, price, taken, limit, waiting } = signUps
  return (
    <p>
      For <strong>{cause}</strong>
      {price > 0 && `, at ${formatMoney(price, night.currency)} each`}.{' '}
      {`Places taken: ${taken} of ${limit}${waiting > 0 ? `, with ${waiting} waiting` : ''}.`}
    </p>
  )
}

/** A member takes her place here, and so stays herself at the tables. */
export async function OwnPlace({ viewer, night }: Props): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'answer-for-herself')
  const guest = allowedAt(viewer, night, 'see-invitation')
  if (!access || !guest || !isStillToPlay(night, viewer.group.today) || attendeeOf(night, access.playerId))
    return null
  const [ticket, path] = await Promise.all([findOwnTicket(access), findSignUpPath(guest)])
  if (!ticket && !path) return null
  return (
    <>
      <p role="status" className="font-semibold empty:absolute">
        {ticket && (ticket.waiting ? 'You’re on the waiting list.' : 'You have a place.')}
      </p>
      <ActionButton
        action={saveMyPlace}
        values={{ ...nightFields(night), wanted: ticket ? undefined : 'yes' }}
        look={ticket ? 'quiet' : 'secondary'}
      >
        {ticket ? 'Give it up' : 'Save me a place'}
      </ActionButton>
    </>
  )
}

export async function RaffleWinners({ viewer, night }: Props): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'see-night')
  const won = access ? (await listDraws(access)).filter(({ hadLeft }) => !hadLeft).reverse() : []
  return (
    won.length > 0 && (
      <section aria-label="Raffle winners" className="flex flex-col gap-1">
        <h2 className="text-lg">Raffle winners</h2>
        <Rows>
          {won.map(({ id, prize, winner }) => (
            <Row key={id} title={winner.name} detail={prize} />
          ))}
        </Rows>
      </section>
    )
  )
}
