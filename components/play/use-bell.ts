import { useEffect, useRef } from 'react'

let audio: AudioContext | undefined

function ring(): void {
  navigator.vibrate?.([200, 100, 200, 100, 400])
  if (!audio) return
  for (const delay of [0, 0.28, 0.56]) {
    for (const [frequency, level] of [
      [1760, 0.4],
      [4200, 0.12],
    ] as const) {
      const start = audio.currentTime + delay
      const gain = new GainNode(audio, { gain: 0 })
      gain.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(0.001, start + 1.2)
      const tone = new OscillatorNode(audio, { frequency })
      tone.connect(gain).connect(audio.destination)
      tone.start(start)
      tone.stop(start + 1.2)
    }
  }
}

/** A browser allows sound, and keeps its screen on, only after a tap. */
function wake(): void {
  audio ??= new AudioContext()
  void audio.resume()
  navigator.wakeLock?.request().catch(() => {})
}

/** Sounds and vibrates as the bell goes, but not on opening a page where it has gone already. */
export function useBell(hasRung: boolean): void {
  const hadRung = useRef(hasRung)
  useEffect(() => {
    if (hasRung && !hadRung.current) ring()
    hadRung.current = hasRung
  }, [hasRung])
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) wake()
    document.addEventListener('click', wake)
    return () => document.removeEventListener('click', wake)
  }, [])
}
