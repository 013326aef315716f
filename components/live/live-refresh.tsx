'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { nightApiPath } from '@/lib/site/paths'
import { listenTo } from './listen'

const AT_MOST_EVERY_MS = 1500

/** Keeps a page about a night current. With `cards`, every mark and every table's result counts as a change. */
export function LiveRefresh({
  groupId,
  nightId,
  cards,
}: {
  groupId: string
  nightId: string
  cards?: boolean
}): null {
  const router = useRouter()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    let mounted = true
    async function refresh(): Promise<void> {
      timer = undefined
      // A refresh that fails makes Next reload the page, which on bad wifi would leave the browser's error page.
      const reachable = await fetch('/api/health').then(
        ({ ok }) => ok,
        () => false,
      )
      if (reachable && mounted) router.refresh()
    }
    const refreshSoon = (): void => void (timer ??= setTimeout(refresh, AT_MOST_EVERY_MS))
    const stop = listenTo(
      nightApiPath({ groupId, id: nightId }, cards ? 'changes?cards' : 'changes'),
      refreshSoon,
      (connected) => connected && refreshSoon(),
    )
    return () => {
      mounted = false
      clearTimeout(timer)
      stop()
    }
  }, [router, groupId, nightId, cards])
  return null
}
