'use client'

import { useEffect } from 'react'
import { nightApiPath } from '@/lib/web/paths'
import { listenTo } from './listen'
import { refreshInPlace } from './refresh-in-place'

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
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function refresh(): void {
      timer = undefined
      void refreshInPlace()
    }
    const refreshSoon = (): void => void (timer ??= setTimeout(refresh, AT_MOST_EVERY_MS))
    const stop = listenTo(
      nightApiPath({ groupId, id: nightId }, cards ? 'changes?cards' : 'changes'),
      refreshSoon,
      (connected) => connected && refreshSoon(),
    )
    return () => {
      clearTimeout(timer)
      stop()
    }
  }, [groupId, nightId, cards])
  return null
}
