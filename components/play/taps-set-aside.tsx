import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import type { PlayView } from '@/lib/features/play/view'
import { nightPath } from '@/lib/web/paths'

/** Without this, a phone that finds its signal again would seem to have lost its taps. */
export function TapsSetAside({ view, runsGame }: { view: PlayView; runsGame: boolean }): ReactNode {
  return (
    <Notice tone="warning">
      <p role="status">
        The seats changed while a phone had no signal. Its taps are kept
        {runsGame ? '.' : ': ask the hostess to open Run the game, and say who really played.'}
      </p>
      {runsGame && (
        <ButtonLink look="small" href={nightPath(view, 'tables')}>
          Say who really played
        </ButtonLink>
      )}
    </Notice>
  )
}
