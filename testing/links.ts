import { db } from '@/lib/base/db/client'
import { authorize, holderProof, holderProofAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { groupLink, messagesLink, nightLink, signLink } from '@/lib/core/links/make-link'
import { openGroupAddress, openLink } from '@/lib/core/links/open-link'
import { claimName, comeInAs, comeInByOwnLink } from '@/lib/features/joining/coming-in'
import { giveBackOwnName } from '@/lib/features/joining/ending'
import { writeAnswer } from '@/lib/features/subs/rsvp'

export const ownerOf = async (token) => (await openLink(token, 'come-in'))?.owner ?? null

export const groupToken = async (group) => (await groupLink(db(), group.id)).token

export const invitationToken = async (group, { id }) =>
  (await nightLink(db(), 'invitation', { groupId: group.id, id })).token

/** A link as the site writes it into a mail to her. Its ids are `parts`, and then her own. */
export async function mailedToken(group, name, kind, ...parts) {
  const signer = await messagesLink(db(), { groupId: group.id, id: group.ids[name] }, 'mail')
  return signLink(kind, signer, ...parts, ...(kind === 'own-swap-offer' ? [] : [group.ids[name]]))
}

/** A browser that has never seen the site, and keeps what it is given. */
export function newBrowser(group) {
  const browser = {
    row: undefined,
    viewer: () => findViewer({ ...NO_GRANTS, links: browser.row ? [browser.row] : [] }, group.id),
    name: async () => (await browser.viewer())?.player.name,
    may: async (permission = 'choose-own-reminders') => authorize(await browser.viewer(), permission),
    async arrive(comeIn, visit = {}) {
      browser.row = await comeIn({ ...visit, held: browser.row?.token })
      return browser
    },
    /** On the group's link. */
    async pick(name) {
      const access = holderProof(await openLink(await groupToken(group), 'join'), null, null)
      return browser.arrive((visit) => comeInAs(access, group.ids[name], visit), {
        to: `/groups/${group.id}`,
      })
    },
    async openOwnLink(token) {
      const link = await openLink(token, 'come-in')
      const access = holderProof(link, { player: link.owner, isKnown: true }, null)
      return browser.arrive((visit) => comeInByOwnLink(access, visit))
    },
    /** Picks the name on the chat's invitation, and answers with the proof that this gives. */
    async claim(name, night) {
      const link = await openLink(await invitationToken(group, night), 'answer-invitation')
      const player = { id: group.ids[name], name }
      await browser.arrive((visit) => claimName(holderProof(link, null, null), player.id, visit), {
        nightId: night.id,
      })
      return holderProofAt(link, { player, isKnown: false, phoneId: browser.row.id }, null)
    },
    async answer(name, night, coming) {
      await writeAnswer(await browser.claim(name, night), coming, true)
      return browser
    },
    async giveBack(ask?) {
      const access = holderProof(await openGroupAddress(group.id), null, null)
      await giveBackOwnName({ ...access, ask }, browser.row.token)
    },
  }
  return browser
}
