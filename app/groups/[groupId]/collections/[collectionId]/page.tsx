import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { CollectionDetailsForm, SavingsForm } from '@/components/collections/collection-forms'
import { FromEachPot, WhoHasPaid } from '@/components/collections/who-has-paid'
import { Entries } from '@/components/kitty/entries'
import { OtherMoneyForm } from '@/components/kitty/other-money'
import { Transfers } from '@/components/paying/transfers'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Figures } from '@/components/ui/figures'
import { Columns, Page, Stack } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import { listRoster } from '@/lib/core/roster/queries'
import { finishCollection, sayGiftIsGiven } from '@/lib/features/collections/actions'
import { findTotal } from '@/lib/features/collections/queries'
import { COLLECTION_WORDS, figuresOf, owedByKitty } from '@/lib/features/collections/words'
import { describeShare } from '@/lib/features/house-rules/words'
import { isStillToCome, keepsFund } from '@/lib/features/kitty/funds'
import { listOwnTransfers } from '@/lib/features/paying/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function CollectionPage(
  props: GroupPageProps<{ collectionId: string }>,
): Promise<ReactNode> {
  const { access } = await groupPage(props, 'see-group')
  const { groupId, collectionId } = await props.params
  const total = (await findTotal(access, { id: collectionId })) ?? notFound()
  const { collection, book, others } = total
  const { kind, finished, forPlayerId, isGiven } = collection
  const keepsIt = keepsFund(access, collection)
  const roster = await listRoster(access)
  const recipient = roster.find(({ id }) => id === forPlayerId)
  const share = access.group.prizePlan.setAside.find((each) => each.collectionId === collectionId)
  const size = share ? `: ${describeShare(share, book.currency)}` : ''
  const gift =
    recipient &&
    (isGiven ? ` It has been given to ${recipient.name}.` : ` It is hidden from ${recipient.name}.`)
  return (
    <Page
      wide
      title={collection.name}
      lead={`${COLLECTION_WORDS[kind]}${size}${finished ? ', now finished' : ''}.${gift ?? ''}`}
      back={backTo(groupId, 'kitty')}
    >
      <Columns>
        <Stack>
          <Card title="So far">
            <Figures figures={figuresOf(total)} />
            {owedByKitty(total) > 0 && (
              <p className="text-soft">
                The kitty is short of cash. It makes this up as more money comes in.
              </p>
            )}
            {kind === 'share' && !finished && access.keepsKitty && <SavingsForm collection={collection} />}
          </Card>
          <Transfers transfers={await listOwnTransfers(access, [book])} playerId={access.playerId} />
          {kind === 'share' ? (
            (share || total.nights.length > 0) && <FromEachPot total={total} />
          ) : (
            <WhoHasPaid access={access} total={total} roster={roster} />
          )}
        </Stack>
        <Stack>
          {(keepsIt || others.length > 0) && (
            <Card title={kind === 'fundraiser' ? 'Costs, raffle takings and gifts' : 'Spending'}>
              {keepsIt && (
                <OtherMoneyForm
                  group={access.group}
                  collectionId={collectionId}
                  example={kind === 'fundraiser' ? 'The hall, or raffle tickets' : 'What it bought'}
                >
                  <p className="text-soft">
                    It has {formatMoney(Math.max(0, total.left ?? 0), book.currency)} left. The kitty makes up
                    any difference.
                  </p>
                </OtherMoneyForm>
              )}
              {keepsIt && kind === 'fundraiser' && (
                <p className="text-soft">
                  What you hand to the cause is no cost. It goes under Other money, in the kitty.
                </p>
              )}
              <Entries group={access.group} entries={others} mayUndo={access.keepsKitty} />
            </Card>
          )}
          {book.entries.length > 0 && (
            <Disclosure summary="Every payment in">
              <Entries group={access.group} entries={book.entries} mayUndo={keepsIt} />
            </Disclosure>
          )}
          {keepsIt && kind !== 'fundraiser' && (
            <CollectionDetailsForm access={access} collection={collection} roster={roster} />
          )}
          {keepsIt && recipient && recipient.id !== access.playerId && (
            <ActionButton
              action={sayGiftIsGiven}
              values={{ groupId, collectionId, isGiven: isGiven ? undefined : 'yes' }}
              look={isGiven ? 'quiet' : 'secondary'}
            >
              {isGiven ? `Hide it from ${recipient.name} again` : `We’ve given it to ${recipient.name}`}
            </ActionButton>
          )}
          {keepsIt && (finished ? kind !== 'share' : !isStillToCome(collection, access.group.today)) && (
            <ActionButton
              action={finishCollection}
              values={{ groupId, collectionId, reopen: finished ? 'yes' : undefined }}
              look="quiet"
            >
              {finished ? 'Start asking again' : 'Finish this collection'}
            </ActionButton>
          )}
        </Stack>
      </Columns>
    </Page>
  )
}
