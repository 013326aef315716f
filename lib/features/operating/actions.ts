'use server'

import { z } from 'zod'
import { id, text } from '@/lib/base/forms/fields'
import type { FormAction } from '@/lib/base/forms/state'
import type { Operator } from '@/lib/core/access/access'
import { subscriptionSchema } from '@/lib/features/delivery/subscriptions'
import { action } from '@/lib/web/action'
import { authorizeOperator } from '@/lib/web/current'
import { countAgainstAddress } from '@/lib/web/rate-guards'
import { browserOrigin } from '@/lib/web/shared-address'
import { handOverSite, setAccountSuspended, setGroupSuspended, markTrusted } from './mutations'
import { tryMail, tryPush, tryText } from './trials'

const suspension = z.object({ id, suspended: z.stringbool() })

export const suspendGroup = action(
  suspension,
  async ({ id, suspended }, _submission, ask) => {
    await setGroupSuspended(await authorizeOperator(), id, suspended, ask)
  },
  { asks: 'suspend-group' },
)

export const suspendAccount = action(
  suspension,
  async ({ id, suspended }, _submission, ask) => {
    await setAccountSuspended(await authorizeOperator(), id, suspended, ask)
  },
  { asks: 'suspend-account' },
)

export const trustAccount = action(
  z.object({ id }),
  async ({ id }, _submission, ask) => {
    await markTrusted(await authorizeOperator(), id, ask)
  },
  { asks: 'trust-account' },
)

export const makeOperator = action(
  z.object({ id }),
  async ({ id }, _submission, ask) => {
    await handOverSite(await authorizeOperator(), id, ask)
    return { goTo: '/' }
  },
  { asks: 'make-operator' },
)

function trialAction<T>(
  schema: z.ZodType<T>,
  send: (operator: Operator, input: T) => Promise<void>,
  message = 'Sent. It should reach you in a moment.',
): FormAction {
  return action(schema, async (input) => {
    const operator = await authorizeOperator()
    await countAgainstAddress('mail asked for')
    await send(operator, input)
    return { message }
  })
}

export const sendTestMail = trialAction(z.object({}), tryMail)

export const sendTestText = trialAction(
  z.object({ phone: text }),
  (operator, { phone }) => tryText(operator, phone),
  'Twilio has taken it.',
)

export const sendTestPush = trialAction(subscriptionSchema, async (operator, browser) =>
  tryPush(operator, { ...browser, origin: await browserOrigin() }),
)
