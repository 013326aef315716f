import type { ReactNode } from 'react'
import { CollectionTotals } from '@/components/collections/totals'
import { Balance, NightByNight, StillOwed } from '@/components/kitty/books'
import { OtherMoney } from '@/components/kitty/other-money'
import { Transfers } from '@/components/paying/transfers'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Columns, Page, Stack } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { listTotals } from '@/lib/features/collections/queries'
import { findKitty, findSpendable } from '@/lib/features/kitty/queries'
import { listOwnTransfers } from '@/lib/features/paying/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function KittyPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const { group, groupId } = access
  const kitty = await findKitty(access)
  const organizes = allowed(viewer, 'manage-group')
  return (
    <Page
      wide
      title="The kitty"
      lead="Whatever the buy-ins leave over after the prizes."
      back={backTo(groupId, 'more')}
    >
      <Columns>
        <Stack>
          <Balance group={group} kitty={kitty} />
          <Transfers transfers={await listOwnTransfers(access, kitty.books)} playerId={access.playerId} />
          <StillOwed viewer={viewer} books={kitty.books} />
          <NightByNight books={kitty.books.filter(({ fields }) => !fields.collectionId)} />
        </Stack>
        <Stack>
          <CollectionTotals title="Collections" totals={await listTotals(access)} />
          <OtherMoney
            group={group}
            otherEntries={kitty.otherEntries}
            spendable={organizes && (await findSpendable(organizes))}
          />
          {organizes && (
            <ButtonLink look="quiet" href={groupPath(groupId, 'collections')}>
              Collect dues, or for a gift or a cause
            </ButtonLink>
          )}
        </Stack>
      </Columns>
    </Page>
  )
}
