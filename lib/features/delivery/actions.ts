'use server'

import { z } from 'zod'
import { checkbox, choice, email, text } from '@/lib/base/forms/fields'
import { counted } from '@/lib/base/text/words'
import { authorize } from '@/lib/core/access/access'
import { action, groupAction } from '@/lib/web/action'
import { countAgainstAddress, requireOpened } from '@/lib/web/rate-guards'
import { browserOrigin } from '@/lib/web/shared-address'
import { postPersonalLinks, postWayIn, setOwnMail, stopMailByLink } from './mutations'
import { addSubscription, removeSubscriptions, subscriptionSchema } from './subscriptions'
import { writeTextConsent } from './text-consent'

export const mailMeMyLink = action(
  z.object({ email, wants: choice(['link', 'password']).default('password') }),
  async ({ email, wants }) => {
    await countAgainstAddress('mail asked for')
    await postWayIn(email, wants)
    return { message: `If we know ${email}, a mail is on its way.` }
  },
)

export const mailPersonalLinks = groupAction(z.object({}), async (viewer) => {
  const sent = await postPersonalLinks(authorize(viewer, 'manage-group'))
  return {
    message:
      sent > 0
        ? `${counted(sent, 'invitation')} on the way.`
        : 'Everyone with an e-mail address is in already.',
  }
})

export const chooseMail = groupAction(z.object({ wanted: z.stringbool() }), async (viewer, { wanted }) => {
  await setOwnMail(authorize(viewer, 'choose-own-reminders'), wanted)
})

export const stopMail = action(z.object({ token: text }), async ({ token }) => {
  await stopMailByLink(await requireOpened(token, 'stop-mail'))
  return { message: 'Done. You can turn mail back on under More, on the site.' }
})

export const turnOnPush = groupAction(subscriptionSchema, async (viewer, subscription) => {
  await addSubscription(authorize(viewer, 'choose-own-reminders'), {
    ...subscription,
    origin: await browserOrigin(),
  })
})

export const turnOffPush = groupAction(z.object({}), async (viewer) => {
  await removeSubscriptions(authorize(viewer, 'choose-own-reminders'))
})

export const chooseTexts = groupAction(
  z.object({ phone: text, wanted: checkbox }),
  async (viewer, { phone, wanted }) => {
    await writeTextConsent(authorize(viewer, 'choose-own-reminders'), wanted ? phone : null)
  },
)
