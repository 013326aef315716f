'use client'

// This browser's push subscription, which can end or change without the site being told.
import { useEffect } from 'react'
import { startWorker } from '@/components/live/keep-offline'
import { storedValue } from '@/components/ui/stored-value'

type Subscription = Record<string, string>

/** The one that the site was last given. */
const given = storedValue<Subscription | null>('push-subscription', null)

function inPlain(subscription: PushSubscription): Subscription {
  const { endpoint = '', keys } = subscription.toJSON()
  return { endpoint, ...keys }
}

async function current(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription()
}

async function tellSite<Answer>(path: string, body: object): Promise<Answer> {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body) })
  if (!response.ok) throw new Error('The site did not take the subscription.')
  return response.json()
}

/** With no `is`, the site forgets this browser. */
async function replaceAtSite(was: Subscription | undefined, is?: Subscription): Promise<void> {
  if (was && was.endpoint !== is?.endpoint) await tellSite('/api/push', { was, is })
}

async function lastGiven(): Promise<Subscription | undefined> {
  const subscription = await current()
  return given.get() ?? (subscription ? inPlain(subscription) : undefined)
}

/** A browser refuses to subscribe while it has a subscription for another key, so that one is dropped. */
export async function subscribeWith(publicKey: string): Promise<Subscription> {
  const [was, manager] = [await lastGiven(), (await startWorker())?.pushManager]
  if (!manager) throw new Error('This browser has no notifications.')
  const options = { userVisibleOnly: true, applicationServerKey: publicKey }
  const subscription = inPlain(
    await manager.subscribe(options).catch(async (error: Error) => {
      if (error.name !== 'InvalidStateError') throw error
      await (await manager.getSubscription())?.unsubscribe()
      return manager.subscribe(options)
    }),
  )
  await replaceAtSite(was, subscription)
  given.update(() => subscription)
  return subscription
}

async function forget(): Promise<void> {
  await replaceAtSite(await lastGiven())
  given.update(() => null)
  await (await current())?.unsubscribe()
}

async function check(): Promise<void> {
  const was = await lastGiven()
  if (!was) return
  const { publicKey, hasEnded } = await tellSite<{ publicKey: string; hasEnded: boolean }>(
    '/api/push/check',
    was,
  )
  given.update(() => was)
  if (hasEnded) await (await current())?.unsubscribe()
  if (Notification.permission === 'granted') await subscribeWith(publicKey).catch(() => {})
  if (Notification.permission !== 'granted' || !(await current())) await forget()
}

// One at a time, so that a check cannot bring back what signing out has ended. With no signal it waits for the next visit.
let lastWork = Promise.resolve()
function inTurn(work: () => Promise<void>): void {
  lastWork = lastWork.then(work).catch(() => {})
}

/** An iPhone never says that its subscription has changed, so it is looked at each time that she opens the site. */
export function CheckPush(): null {
  useEffect(() => {
    const checkIfShown = (): void => void (document.hidden || inTurn(check))
    checkIfShown()
    document.addEventListener('visibilitychange', checkIfShown)
    return () => document.removeEventListener('visibilitychange', checkIfShown)
  }, [])
  return null
}

/** A notice carries her link, so a phone that is signed out must stop getting them. */
export function ForgetPush(): null {
  useEffect(() => inTurn(forget), [])
  return null
}
