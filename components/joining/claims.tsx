import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { Submit } from '@/components/ui/submit'
import { formatMoment } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { listRoster } from '@/lib/core/roster/queries'
import { confirmPhone, letInAs } from '@/lib/features/joining/actions'
import { type Claim, listClaims } from '@/lib/features/joining/claims'
import { describeClaim, describeOwnClaim, OTHER_PHONE_WORDS } from '@/lib/features/joining/words'

function ClaimRow({ viewer, claim, roster }: { viewer: Viewer; claim: Claim; roster: Person[] }): ReactNode {
  const values = { groupId: viewer.group.id, phoneId: claim.id }
  const name = claim.player?.name ?? claim.name
  const isOwn = claim.player !== null && claim.player.id === viewer.player?.id
  const answers = isOwn
    ? { in: 'Yes, that’s me', no: 'Not me' }
    : claim.player
      ? { in: 'Let her in', no: 'Not her' }
      : { member: 'Add her as a member', sub: 'Add her as a sub', no: 'Not her' }
  const remark = isOwn ? describeOwnClaim(claim) : claim.otherPhone && OTHER_PHONE_WORDS[claim.otherPhone]
  return (
    <Row
      title={isOwn ? 'Is this you, on another phone?' : describeClaim(claim)}
      detail={
        <>
          {formatMoment(claim.askedAt, viewer.group.timeZone)}
          {remark && <p className="text-ink">{remark}</p>}
        </>
      }
    >
      <Form action={confirmPhone} values={values} className="flex w-full flex-wrap gap-2">
        {Object.entries(answers).map(([answer, label]) => (
          <Submit
            key={answer}
            name="answer"
            value={answer}
            look={answer === 'no' ? 'quiet' : 'small'}
            label={isOwn ? undefined : `${label}: ${name}`}
          >
            {label}
          </Submit>
        ))}
      </Form>
      {!claim.player && roster.length > 0 && (
        <div className="basis-full">
          <Disclosure summary="She is on the list already">
            <Form action={letInAs} values={values} className="flex flex-col gap-3">
              <Select name="playerId" label="Who is she?" options={personOptions(roster)} />
              <Submit look="secondary">Let her in</Submit>
            </Form>
          </Disclosure>
        </div>
      )}
    </Row>
  )
}

/** The phones that this viewer can let in. With `nightId`, only those that answered for that night, and her own. */
export async function Claims({ viewer, nightId }: { viewer: Viewer; nightId?: string }): Promise<ReactNode> {
  const organizer = allowed(viewer, 'manage-group')
  const access = organizer ?? allowed(viewer, 'choose-own-reminders')
  const claims = (access ? await listClaims(access) : []).filter(
    (claim) =>
      !nightId || claim.nights.some(({ id }) => id === nightId) || claim.player?.id === access?.playerId,
  )
  if (claims.length === 0) return null
  const roster = organizer && claims.some(({ player }) => !player) ? await listRoster(organizer) : []
  return (
    <Card title="Waiting to be let in">
      <p className="text-soft">
        Once a phone is in, it shows our addresses. If you aren’t sure who it is, ask her first.
      </p>
      <Rows>
        {claims.map((claim) => (
          <ClaimRow
            key={claim.id}
            viewer={viewer}
            claim={claim}
            roster={roster.filter(({ retiredAt }) => !retiredAt)}
          />
        ))}
      </Rows>
    </Card>
  )
}
