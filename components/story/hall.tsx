import { Crown, Trash2 } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { FieldRow, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { LinkRow, Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import type { GroupRecord } from '@/lib/core/records/group'
import { addChampion, removeChampion } from '@/lib/features/story/actions'
import type { Hall } from '@/lib/features/story/hall'
import { groupPath } from '@/lib/web/paths'

export function Champions({
  groupId,
  champions,
  organizes,
}: Pick<Hall, 'champions'> & { groupId: string; organizes: boolean }): ReactNode {
  const remove = (championId: string | undefined, who: string): ReactNode => (
    <ActionButton
      action={removeChampion}
      values={{ groupId, championId }}
      look="quiet"
      label={`Remove ${who}`}
    >
      <Trash2 />
    </ActionButton>
  )
  return (
    <Card title="Champions">
      {champions.length === 0 && <p className="text-soft">The first one is crowned when a season ends.</p>}
      <Rows>
        {champions.map(({ season, names, seasonId, championId, rivals = [], beingCorrected }) =>
          seasonId ? (
            <Fragment key={seasonId}>
              <LinkRow
                href={groupPath(groupId, `seasons/${seasonId}`)}
                icon={<Crown />}
                title={names}
                detail={beingCorrected ? `${season}, while one of its nights is being corrected` : season}
              />
              {organizes &&
                rivals.map((rival) => (
                  <Row
                    key={rival.championId}
                    title={null}
                    detail={`${rival.name} was typed in for this season, but its cards say otherwise. Only organizers see this.`}
                  >
                    {remove(rival.championId, `${rival.name}, ${season}`)}
                  </Row>
                ))}
            </Fragment>
          ) : (
            <Row key={championId} icon={<Crown />} title={names} detail={season}>
              {organizes && remove(championId, `${names}, ${season}`)}
            </Row>
          ),
        )}
      </Rows>
      {organizes && (
        <Disclosure summary="Add an earlier year’s champion">
          <Form action={addChampion} values={{ groupId }} clearWhenDone>
            <FieldRow>
              <TextField name="season" label="Year" />
              <TextField name="name" label="Champion" />
            </FieldRow>
            <Submit look="secondary">Add her</Submit>
          </Form>
        </Disclosure>
      )}
    </Card>
  )
}

const RECORD_WORDS = {
  wins: 'Most wins',
  buncos: 'Most Buncos',
  losses: 'Most losses, bravely borne',
  winnings: 'Biggest winnings',
}
const HOLDERS_SHOWN = 4

export function Records({ group, records }: Pick<Hall, 'records'> & { group: GroupRecord }): ReactNode {
  return (
    <Card title="In one night">
      {records.length === 0 && <p className="text-soft">Every record is up for grabs at your first night.</p>}
      <Rows>
        {records.map(({ figure, value, holders }) => (
          <Row
            key={figure}
            title={RECORD_WORDS[figure]}
            detail={
              <>
                {holders.slice(0, HOLDERS_SHOWN).map(({ name, date }, index) => (
                  <span key={index} className="block">
                    {name}, {formatDate(date, 'short')}
                  </span>
                ))}
                {holders.length > HOLDERS_SHOWN && `and ${holders.length - HOLDERS_SHOWN} more`}
              </>
            }
          >
            <span className="text-3xl font-bold text-berry">
              {figure === 'winnings' ? formatMoney(value, group.currency) : value}
            </span>
          </Row>
        ))}
      </Rows>
    </Card>
  )
}
