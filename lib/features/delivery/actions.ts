'use server'

import { z } from 'zod'
import { checkbox, choice, email, text } from '@/lib/base/forms/fields'
import { counted } from '@/lib/base/text/words'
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

export const mailPersonalLinks = groupAction('manage-group', z.object({}), async (access) => {
  const sent = await postPersonalLinks(access)
  return {
    message:
      sent > 0
        ? `${counted(sent, 'invitation')} on the way.`
        : 'Everyone with an e-mail address is in already.',
  }
})

export const chooseMail = groupAction(
  'choose-own-reminders',
  z.object({ wanted: z.stringbool() }),
  (access, { wanted }) => setOwnMail(access, wanted),
)

export const stopMail = action(z.object({ token: text }), async ({ token }) => {
  await stopMailByLink(await requireOpened(token, 'stop-mail'))
  return { message: 'Done. You can turn mail back on under More, on the site.' }
})

export const turnOnPush = groupAction(
  'choose-own-reminders',
  subscriptionSchema,
  async (access, subscription) =>
    addSubscription(access, {
      ...subscription,
      origin: await browserOrigin(),
    }),
)

export const turnOffPush = groupAction('choose-own-reminders', z.object({}), (access) =>
  removeSubscriptions(access),
)

export const chooseTexts = groupAction(
  'choose-own-reminders',
  z.object({ phone: text, wanted: checkbox }),
  (access, { phone, wanted }) => writeTextConsent(access, wanted ? phone : null),
)
