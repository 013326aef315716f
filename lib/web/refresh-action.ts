'use server'

import { refresh, revalidatePath } from 'next/cache'
import { databaseAnswers } from '@/lib/base/db/client'

/** Drawn with no database, the page would be the error page, in place of her table or of what she has typed. */
async function ifItCanBeDrawn(sendAgain: () => void): Promise<boolean> {
  const canBeDrawn = await databaseAnswers()
  if (canBeDrawn) sendAgain()
  return canBeDrawn
}

/** Sends the caller's page again. When this fails the page stays, where `router.refresh()` would reload it. */
export async function refreshPage(): Promise<boolean> {
  return ifItCanBeDrawn(refresh)
}

/** Also has the caller's phone drop every page that it has fetched ahead. */
export async function refreshEveryPage(): Promise<boolean> {
  return ifItCanBeDrawn(() => revalidatePath('/', 'layout'))
}
