'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { email, id, text } from '@/lib/base/forms/fields'
import { deviceTokenIn } from '@/lib/core/access/grants'
import { findByLink } from '@/lib/core/access/links'
import { noteJoined } from '@/lib/features/roster/links'
import { action } from '@/lib/web/action'
import { takeDestination, toDestination } from '@/lib/web/destination'
import { invitationPath, thenTo } from '@/lib/web/paths'
import { tryLink, tryPassword } from '@/lib/web/rate-guards'
import { currentGrants, signInWith, signOutDevice } from '@/lib/web/session'

export const signIn = action(
  z.object({ email, password: text, invitation: id.optional(), to: text }),
  async ({ invitation, to, ...proof }) => {
    if (!(await tryPassword(proof.email, () => signInWith(proof))))
      throw new Refusal('That e-mail and password don’t go together.', 'password')
    return { goTo: invitation ? invitationPath(invitation) : (toDestination(to)?.path ?? '/') }
  },
)

export const openPersonalLink = action(z.object({ token: id, to: text }), async ({ token, to }) => {
  const [player, held] = [await tryLink(token, findByLink), await currentGrants()]
  if (!player || !(await signInWith({ token }))) {
    throw new Refusal('This link no longer works. Ask your organizer for a new one.')
  }
  await noteJoined(token, deviceTokenIn(held, player.group.id))
  return { goTo: await takeDestination(player.group.id, to) }
})

export const signOut = action(
  z.object({}),
  async (_nothing, _submission, ask) => {
    const { account, links, passes } = await currentGrants()
    if (!account && links.length + passes.length > 0)
      ask({
        title: 'Sign out on this device?',
        consequences: ['You will need your link to get back in.'],
        yes: 'Yes, sign out',
      })

    await signOutDevice()
    return { goTo: '/sign-in' }
  },
  { asks: 'sign-out' },
)

const LINK_IN_TEXT = /\/(join|hello|night|swap|months|room|sub|welcome|reset|confirm)\/[\w-]+/

/** A texted link opens in the browser, and never in the app on her home screen. She may paste the whole message. */
export const openPastedLink = action(z.object({ link: text, to: text }), async ({ link, to }) => {
  const [path] = LINK_IN_TEXT.exec(link) ?? []
  if (!path)
    throw new Refusal('That isn’t a link that lets you in. Copy the one that your organizer sent.', 'link')
  return { goTo: thenTo(path, toDestination(to)?.path) }
})
