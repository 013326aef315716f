import { BellRing } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { useBrowserValue } from '@/components/ui/browser-value'
import { Button } from '@/components/ui/button'
import { useStoredValue } from '@/components/ui/stored-value'
import { Tickable } from '@/components/ui/ticks'
import { audioSession, type Bell } from './use-bell'

/** For a phone that makes no sound: the whole screen, and then a frame until the round is over. Taps go through both. */
export function BellFlash({ bell, waits }: { bell: Bell; waits: boolean }): ReactNode {
  if (!bell.isFlashing)
    return (
      waits && <div aria-hidden className="pointer-events-none fixed inset-0 z-40 border-8 border-gold" />
    )
  return (
    <div
      aria-hidden
      data-bell
      className="pointer-events-none fixed inset-0 z-40 grid animate-flash place-content-center justify-items-center gap-4 bg-gold font-display text-6xl font-semibold text-on-gold"
    >
      <BellRing className="size-40 animate-ring" />
      Bell!
    </div>
  )
}

export function BellTest({ bell }: { bell: Bell }): ReactNode {
  const [evenOnSilent, setEvenOnSilent] = useStoredValue<boolean>('rings-on-silent', false)
  const canChoose = useBrowserValue(() => audioSession() !== undefined, false)
  useEffect(() => {
    const session = audioSession()
    if (session) session.type = evenOnSilent ? 'playback' : 'auto'
  }, [evenOnSilent])
  return (
    <div className="flex flex-col items-start gap-1">
      <Button look="small" onClick={bell.test}>
        <BellRing /> Test the bell
      </Button>
      <p className="text-soft">
        It rings on this phone only. No sound? Turn the ringer on and the volume up.
      </p>
      {canChoose && (
        <Tickable
          type="checkbox"
          label="Ring even on silent"
          hint="This can pause music that this phone is playing."
          checked={evenOnSilent}
          onChange={({ target }) => setEvenOnSilent(() => target.checked)}
          className="py-2"
        />
      )}
    </div>
  )
}
