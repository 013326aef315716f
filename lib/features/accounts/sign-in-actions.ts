'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { email, id, text, token } from '@/lib/base/forms/fields'
import { holderProof } from '@/lib/core/access/access'
import { KINDS } from '@/lib/core/links/kinds'
import { createPass } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { comeInByOwnLink } from '@/lib/features/joining/coming-in'
import { heldToken } from '@/lib/features/joining/this-browser'
import { action } from '@/lib/web/action'
import { linkPathIn, takeDestination, toDestination } from '@/lib/web/destination'
import { organizerLinkPath, thenTo } from '@/lib/web/paths'
import { tryLink, tryPassword } from '@/lib/web/rate-guards'
import { currentGrants, signInWith, signOutDevice } from '@/lib/web/session'

export const signIn = action(
  z.object({ email, password: text, invitation: id.optional(), to: text }),
  async ({ invitation, to, ...proof }) => {
    if (!(await tryPassword(proof.email, () => signInWith(proof))))
      throw new Refusal('wrong-password', 'That e-mail and password don’t go together.', 'password')
    return { goTo: invitation ? organizerLinkPath(invitation) : (toDestination(to)?.path ?? '/') }
  },
)

export const openPersonalLink = action(z.object({ token, to: text }), async ({ token, to }, submission) => {
  const link = await tryLink(token, () => openLink(token, 'come-in'))
  if (!link?.owner)
    throw new Refusal('dead-link', 'This link no longer works. Ask your organizer for a new one.')
  const { group, owner: player } = link
  await signInWith(
    KINDS[link.kind].pass
      ? await createPass(link, player.id)
      : await comeInByOwnLink(holderProof(link, { player, isKnown: true }, submission), {
          held: await heldToken(group.id),
        }),
  )
  return { goTo: await takeDestination(group.id, to) }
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

/** A texted link opens in the browser, and never in the app on her home screen. She may paste the whole message. */
export const openPastedLink = action(z.object({ link: text, to: text }), async ({ link, to }) => {
  const path = linkPathIn(link)
  if (!path)
    throw new Refusal(
      'dead-link',
      'That isn’t a link that lets you in. Copy the one that your organizer sent.',
      'link',
    )
  return { goTo: thenTo(path, toDestination(to)?.path) }
})
