'use server'

import { refresh, revalidatePath } from 'next/cache'

/** Sends the caller's page again. When this fails the page stays, where `router.refresh()` would reload it. */
export async function refreshPage(): Promise<void> {
  refresh()
}

/** Also has the caller's phone drop every page that it has fetched ahead. */
export async function refreshEveryPage(): Promise<void> {
  revalidatePath('/', 'layout')
}
