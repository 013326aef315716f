import type { ReactNode } from 'react'
import { CollectionTotals } from '@/components/collections/totals'
import { Balance, NightByNight, StillOwed } from '@/components/kitty/books'
import { WhoHoldsTheCash } from '@/components/kitty/cash'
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
  const [keeper, totals] = [allowed(viewer, 'keep-kitty'), await listTotals(access)]
  const spendable = keeper && (await findSpendable(keeper))
  // Money can be put into a share that has none yet.
  const emptyShares = totals.flatMap(({ collection: { id, kind, name, finished } }) =>
    kind === 'share' && !finished && !spendable?.funds.some((fund) => fund.id === id)
      ? { id, name, left: 0 }
      : [],
  )
  return (
    <Page
      help="organizing#the-kitty"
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
          <WhoHoldsTheCash
            access={access}
            organizes={allowed(viewer, 'manage-group') !== null}
            hasSurprise={totals.some(
              ({ collection, raised, spent }) =>
                collection.forPlayerId && !collection.isGiven && raised !== spent,
            )}
          />
          <NightByNight books={kitty.books.filter(({ fields }) => !fields.collectionId)} />
        </Stack>
        <Stack>
          <CollectionTotals title="Collections" totals={totals} />
          <OtherMoney
            group={group}
            otherEntries={kitty.otherEntries}
            spendable={spendable && { ...spendable, funds: [...spendable.funds, ...emptyShares] }}
          />
          {keeper && (
            <ButtonLink look="quiet" href={groupPath(groupId, 'collections')}>
              Collect dues, or for a gift or a cause
            </ButtonLink>
          )}
        </Stack>
      </Columns>
    </Page>
  )
}
