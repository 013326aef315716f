'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { checkbox, choice, id, shortList, token } from '@/lib/base/forms/fields'
import { isSameValue } from '@/lib/base/forms/form-values'
import { authorizeFor, holderProof, holderProofAt } from '@/lib/core/access/access'
import { withRight } from '@/lib/core/links/open-link'
import { claimName } from '@/lib/features/joining/coming-in'
import { arrive, holderOf, withClaim } from '@/lib/features/joining/this-browser'
import { playerSchema } from '@/lib/features/roster/schema'
import { action, groupAction, nightAction, viewerAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { groupPath, movingInPath, nightPath, swapPath } from '@/lib/web/paths'
import { requireLink, requireOpened } from '@/lib/web/rate-guards'
import { saidPath } from '@/lib/web/said'
import { HOSTING_OFFERS, offerToHost, writeHostingWishes } from './hosting'
import { isClub } from './pattern'
import { createSeasonNights } from './plan'
import { claimDish, createDishes, deleteDish, writeKitHolder } from './preparations'
import { findLinkedSwap, listRotaMembers } from './queries'
import { changePlan, undoPlan } from './replan'
import { draftRota } from './rota-draft'
import { writeRota } from './rota-saving'
import { hostingWishesSchema, patternSchema, rotaSchema } from './schema'
import { createSwap, recordSwap, settleSwap } from './swaps'
import { describeKept } from './words'

export const planSeason = groupAction('manage-group', patternSchema, async (access, pattern) => {
  await createSeasonNights(access, pattern)
  return { goTo: groupPath(access.groupId, isClub(pattern) ? 'nights' : 'hosting') }
})

export const changeSeasonPlan = groupAction(
  'manage-group',
  patternSchema,
  async (access, pattern) => {
    const id = await changePlan(access, pattern)
    return { goTo: nightPath({ groupId: access.groupId, id }, 'tell?about=new-dates') }
  },
  { asks: 'change-season-plan' },
)

export const undoSeasonPlan = groupAction(
  'manage-group',
  z.object({}),
  async (access) => {
    const kept = await undoPlan(access)
    return kept.length > 0
      ? { message: describeKept(kept) }
      : { goTo: groupPath(access.groupId, 'nights/plan') }
  },
  { asks: 'undo-season-plan' },
)

export const editRota = groupAction(
  'manage-group',
  rotaSchema,
  async (access, form) => {
    // A list that she pasted and never had read would otherwise be lost.
    if (form.how !== 'save' || !isSameValue(form.list, form.listRead))
      return { values: await draftRota(access, form) }
    await writeRota(access, form)
    return form.isMovingIn ? { goTo: movingInPath(access.groupId, 'play') } : { message: 'Saved.' }
  },
  { asks: 'edit-rota' },
)

export const saveHostingWishes = viewerAction(
  hostingWishesSchema,
  async (viewer, wishes) => {
    await writeHostingWishes(authorizeFor(viewer, wishes.playerId), wishes)
    return { goTo: groupPath(viewer.group.id, 'hosting') }
  },
  { asks: 'save-hosting-wishes' },
)

export const volunteer = nightAction(
  'offer-to-host',
  nightSchema.extend({ offer: choice(HOSTING_OFFERS) }),
  (access, { offer }) => offerToHost(access, offer),
  { asks: 'volunteer' },
)

export const proposeSwap = nightAction(
  'run-night',
  nightSchema.extend({ askedNightId: id }),
  (access, { askedNightId }) => createSwap(access, askedNightId),
)

export const sayTheyHaveSwapped = groupAction(
  'manage-group',
  nightSchema.extend({ askedNightId: id }),
  async (access, { nightId, askedNightId }) => {
    await recordSwap(access, nightId, askedNightId)
    return {
      goTo: nightPath({ groupId: access.groupId, id: nightId }, `tell?about=swap&with=${askedNightId}`),
    }
  },
  { asks: 'say-they-have-swapped' },
)

export const answerSwap = nightAction(
  'run-night',
  nightSchema.extend({ swapId: id, answer: choice(['accept', 'decline', 'withdraw']) }),
  async (access, { nightId, swapId, answer }) => {
    const otherId = await settleSwap(access, swapId, answer === 'accept')
    if (answer === 'withdraw') return
    return {
      goTo: nightPath(
        { groupId: access.groupId, id: nightId },
        `tell?about=${answer === 'accept' ? 'swap' : 'no-swap'}&with=${otherId}`,
      ),
    }
  },
  { asks: 'answer-swap' },
)

const dishSchema = nightSchema.extend({ dishId: id })

export const addDishes = nightAction(
  'run-night',
  nightSchema.extend({ names: shortList.refine(({ length }) => length > 0, 'Type something to bring.') }),
  (access, { names }) => createDishes(access, names),
)

export const removeDish = nightAction('run-night', dishSchema, (access, { dishId }) =>
  deleteDish(access, dishId),
)

export const bringDish = nightAction(
  'bring-something',
  dishSchema.extend({ stop: checkbox }),
  (access, { dishId, stop }) => claimDish(access, dishId, !stop),
)

export const sayWhoHasKit = groupAction('see-group', playerSchema, (access, { playerId }) =>
  writeKitHolder(access, playerId),
)

/** Where the link cannot accept, its holder asks to be let in as the hostess, and is then put the same question. */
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
