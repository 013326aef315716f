import { cache } from 'react'
import { noAccess, type Operator, operatorProof } from '@/lib/core/access/access'
import { type AccountRecord, findAccount } from '@/lib/core/access/accounts'
import { findViewer } from '@/lib/core/access/find-viewer'
import { requireRoomInGroup } from '@/lib/core/access/quotas'
import type { Viewer } from '@/lib/core/access/viewer'
import { toHelpPage } from './help-pages'
import { currentGrants } from './session'

function refuse(): never {
  throw noAccess()
}

export const currentViewer = cache(async (groupId: string): Promise<Viewer | null> => {
  return findViewer(await currentGrants(), groupId).catch(toHelpPage)
})

export const currentAccount = cache(async (): Promise<AccountRecord | null> => {
  return findAccount(await currentGrants())
})

export async function authorizeAccount(): Promise<AccountRecord> {
  return (await currentAccount()) ?? refuse()
}

export async function authorizeOperator(): Promise<Operator> {
  return operatorProof(await currentAccount()) ?? refuse()
}

/** For a write. One that `takesAway` is let through when the group is full. */
export async function requireViewer(groupId: string, { takesAway = false } = {}): Promise<Viewer> {
  const viewer = (await findViewer(await currentGrants(), groupId)) ?? refuse()
  if (!takesAway) requireRoomInGroup(viewer.group)
  return viewer
}

/** Leaves out someone who has only picked a name for one night. */
export async function signedInViewer(groupId: string): Promise<Viewer | null> {
  const viewer = await currentViewer(groupId)
  return viewer?.passes ? null : viewer
}
