import type { ReactNode } from 'react'
import { Entries } from '@/components/kitty/entries'
import { EarlierDebts, NightMoney } from '@/components/kitty/night-money'
import { NightTransfers } from '@/components/paying/transfers'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { allowed, allowedAt } from '@/lib/core/access/access'
import { isScoredAtTables } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { findNightBook } from '@/lib/features/kitty/queries'
import { describeLine } from '@/lib/features/kitty/words'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { groupPath, nightPath } from '@/lib/web/paths'

export default async function NightMoneyPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'see-night-history')
  const book = await findNightBook(access, night)
  const records = allowedAt(viewer, night, 'record-money')
  const hers = book.lines.filter(({ player }) => player === access.playerId)
  return (
    <Page
      wide
      title="Who has paid"
      lead="The site only keeps the record. It never moves money."
      back={backToNight(night)}
    >
      <Columns>
        <Stack>
          <NightTransfers viewer={viewer} night={night} />
          {records && isUnfinished(night) && <EarlierDebts viewer={viewer} night={night} />}
          {records ? (
            <NightMoney access={records} night={night} book={book} />
          ) : (
            <Card title="You">
              {hers.length > 0 ? (
                hers.map((line) => <p key={line.kind}>{describeLine(line, book.currency)}.</p>)
              ) : (
                <p>Nothing is due either way.</p>
              )}
            </Card>
          )}
          {allowedAt(viewer, night, 'record-night') &&
            night.status === 'open' &&
            !isScoredAtTables(night) && (
              <ButtonLink look="secondary" href={nightPath(night, 'cards')}>
                Next: the cards
              </ButtonLink>
            )}
          {allowed(viewer, 'choose-how-paid') && (
            <ButtonLink look="quiet" href={groupPath(night.groupId, 'paying')}>
              Get paid by Venmo, PayPal, Cash App or Zelle
            </ButtonLink>
          )}
        </Stack>
        <Card title="Every entry">
          {book.entries.length > 0 ? (
            <Entries group={access.group} entries={book.entries} mayUndo={records !== null} />
          ) : (
            <p className="text-soft">No money has been recorded for this night yet.</p>
          )}
        </Card>
      </Columns>
    </Page>
  )
}
