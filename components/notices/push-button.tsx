'use client'

import { BellRing } from 'lucide-react'
import { type ReactNode, useState, useTransition } from 'react'
import { useBrowserValue, useOnHomeScreen } from '@/components/ui/browser-value'
import { buttonClass } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import type { FormAction, FormState } from '@/lib/base/forms/state'
import { turnOnPush } from '@/lib/features/delivery/actions'
import { subscribeWith } from './subscription'

/** With `trial`, the browser's address goes to that action, and is kept for nobody. */
type Props = { publicKey: string; groupId?: string; trial?: FormAction }

type Outcome = Pick<FormState, 'ok' | 'message'>

const DID_NOT_WORK = 'That didn’t work on this phone. Please try again.'
const BLOCKED =
  'Notifications are blocked for this site. Allow them in your phone’s settings, then try again.'

/** An iPhone has notifications only from its home screen, and no phone has them on plain-http wifi. */
export function usePushSupport(): 'ready' | 'from-home-screen' | 'none' {
  const onHomeScreen = useOnHomeScreen()
  return useBrowserValue(() => {
    if (!isSecureContext) return 'none'
    if ('PushManager' in window) return 'ready'
    return 'standalone' in navigator && !onHomeScreen ? 'from-home-screen' : 'none'
  }, 'none')
}

/** The phone asks her only if this runs straight from a tap. */
async function subscribe({ publicKey, groupId = '', trial }: Props): Promise<Outcome> {
  if ((await Notification.requestPermission()) !== 'granted') return { ok: false, message: BLOCKED }
  const subscription = await subscribeWith(publicKey)
  const form = new FormData()
  for (const [name, value] of Object.entries({ groupId, ...subscription })) form.set(name, value)
  const { ok, message, errors = {} } = await (trial ?? turnOnPush)(null, form)
  return { ok, message: message ?? Object.values(errors)[0] }
}

export function PushButton(props: Props): ReactNode {
  const support = usePushSupport()
  const [outcome, setOutcome] = useState<Outcome>()
  const label = props.trial ? 'Send a test notification' : 'Turn on notifications'
  const [pending, startTransition] = useTransition()
  if (support === 'none')
    return <p className="text-soft">This browser can’t show the site’s notifications.</p>
  if (support === 'from-home-screen')
    return (
      <ol className="list-decimal pl-6">
        <li>In Safari, tap Share, then Add to Home Screen.</li>
        <li>Open Bunco from its new icon.</li>
        <li>Tap {label} there.</li>
      </ol>
    )
  return (
    <>
      <button
        type="button"
        aria-disabled={pending}
        className={buttonClass('secondary')}
        onClick={() =>
          startTransition(async () =>
            setOutcome(await subscribe(props).catch(() => ({ ok: false, message: DID_NOT_WORK }))),
          )
        }
      >
        <BellRing /> {pending ? 'One moment…' : label}
      </button>
      <div role="alert" className="empty:absolute">
        {outcome?.message && <Notice tone={outcome.ok ? 'good' : 'problem'}>{outcome.message}</Notice>}
      </div>
    </>
  )
}
