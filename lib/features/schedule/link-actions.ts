'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { choice, token } from '@/lib/base/forms/fields'
import { holderProof, holderProofAt } from '@/lib/core/access/access'
import { withRight } from '@/lib/core/links/open-link'
import { arrive, holderOf, withClaim } from '@/lib/features/joining/this-browser'
import { claimName } from '@/lib/features/joining/coming-in'
import { action } from '@/lib/web/action'
import { nightPath, swapPath } from '@/lib/web/paths'
import { requireLink, requireOpened } from '@/lib/web/rate-guards'
import { saidPath } from '@/lib/web/said'
import { writeHostingWishes } from './hosting'
import { findLinkedSwap, listRotaMembers } from './queries'
import { hostingWishesSchema } from './schema'
import { settleSwap } from './swaps'

/** A link that cannot accept asks for her to be let in as the hostess who is asked, and leads on to the same question. */
export const answerSwapByLink = action(
  z.object({ token, answer: choice(['accept', 'decline']) }),
  async ({ token, answer }, submission, ask) => {
    const { link, swap } = await requireLink(token, findLinkedSwap)
    const [hostess] = swap.asked.hosts
    if (!hostess) throw new Refusal('gone', 'That swap is no longer on offer.')
    const mayAccept = withRight(link, 'answer-swap') !== null
    if (answer === 'accept' && !mayAccept) {
      const asking = holderProof(link, null, submission)
      const { goTo } = await arrive(link.group.id, nightPath(swap.asked), (visit) =>
        claimName(asking, hostess.id, visit),
      )
      return { goTo }
    }
    await settleSwap(
      { ...holderProofAt(link, { player: hostess, isKnown: mayAccept }, submission), ask },
      swap.id,
      answer === 'accept',
    )
    return { goTo: saidPath(swapPath(token), answer) }
  },
  { asks: 'answer-swap-by-link' },
)

export const saveWishesByLink = action(
  z.object({ token }).and(hostingWishesSchema),
  async ({ token, ...wishes }, submission, ask) => {
    const link = await requireOpened(token, 'give-wishes')
    const player = (await listRotaMembers(holderProof(link, null, null))).find(
      ({ id }) => id === wishes.playerId,
    )
    if (!player) throw new Refusal('not-on-roster', 'That name is no longer on the list.')
    const holder = (await holderOf(link)) ?? { player, isKnown: false }
    if (holder.player.id !== player.id)
      throw new Refusal('not-hers', `This phone is ${holder.player.name}’s.`)
    await writeHostingWishes(
      { ...holderProof(link, await withClaim(link, holder, submission), submission), ask },
      wishes,
    )
    return { message: 'Saved. Thank you!' }
  },
  { asks: 'save-wishes-by-link' },
)
