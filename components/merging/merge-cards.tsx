import type { ReactNode } from 'react'
import { buttonClass, ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { formatMoment } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { firstFew } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import { mergeTwoPlayers, removeFromList, takeBackMerge } from '@/lib/features/merging/actions'
import type { MergePreview, PastMerge } from '@/lib/features/merging/queries'
import { groupPath } from '@/lib/web/paths'

/** Choosing changes nothing: it opens this page again, with the preview. */
export function TwinPicker({ others, chosen }: { others: Person[]; chosen?: string }): ReactNode {
  return (
    <Card title="Is she on the list twice?">
      <form className="flex flex-col gap-4">
        <Select
          key={chosen}
          name="with"
          label="Her other name"
          defaultValue={chosen}
          options={personOptions(others, 'Choose…')}
        />
        <button className={buttonClass('secondary')}>See what would change</button>
      </form>
    </Card>
  )
}

export function MergeOutcome({ groupId, preview }: { groupId: string; preview: MergePreview }): ReactNode {
  const { kept, gone, obstacles, outcomes } = preview
  if (obstacles.length > 0)
    return (
      <Card title="They can’t be merged">
        {firstFew(obstacles, 3).map((obstacle) => (
          <Notice key={obstacle} tone="warning">
            {obstacle}
          </Notice>
        ))}
      </Card>
    )
  return (
    <Card title="What would change">
      <ul className="flex list-disc flex-col gap-1 pl-5">
        {outcomes.map((outcome) => (
          <li key={outcome}>{outcome}</li>
        ))}
      </ul>
      <p className="text-soft">You can undo it here afterwards.</p>
      <ActionButton
        look="primary"
        action={mergeTwoPlayers}
        values={{ groupId, keptId: kept.id, goneId: gone.id }}
      >
        Merge them as {kept.name}
      </ActionButton>
      <ButtonLink look="quiet" href={groupPath(groupId, `players/${gone.id}/merge?with=${kept.id}`)}>
        Keep the name {gone.name} instead
      </ButtonLink>
    </Card>
  )
}

export function PastMerges({ group, merges }: { group: GroupRecord; merges: PastMerge[] }): ReactNode {
  return (
    <Form
      action={takeBackMerge}
      values={{ groupId: group.id }}
      className={merges.length > 0 ? undefined : 'contents'}
    >
      {merges.length > 0 && (
        <Card title="Merged with her">
          <Rows>
            {merges.map(({ id, name, at }) => (
              <Row key={id} title={name} detail={formatMoment(at, group.timeZone)}>
                <Submit look="small" name="mergeId" value={id} label={`Undo the merge with ${name}`}>
                  Undo
                </Submit>
              </Row>
            ))}
          </Rows>
        </Card>
      )}
    </Form>
  )
}

export function Removal({
  groupId,
  player,
  isFree,
}: {
  groupId: string
  player: Person
  isFree: boolean
}): ReactNode {
  return (
    <Card title="Was she added by mistake?">
      <p className="text-soft">
        {isFree
          ? 'She has no nights, money or hosting, so she can be taken off the list for good.'
          : 'She has a record in the group, so she can’t be removed. If she has left, retire her.'}
      </p>
      {isFree && (
        <ActionButton action={removeFromList} values={{ groupId, playerId: player.id }}>
          Remove {player.name}
        </ActionButton>
      )}
    </Card>
  )
}
