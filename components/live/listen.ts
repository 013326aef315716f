import { refreshInPlace } from './refresh-in-place'

const RECONNECT_MS = 2000
/** The server speaks every 15 seconds, so a longer silence is a connection that died in a pocket. */
const SILENCE_MS = 40_000

/**
 * Listens while the page is in view, and connects again by itself. Answers with a function that stops it.
 * When access changes or is refused it reads the page again, which sends away anyone who is no longer in.
 */
export function listenTo<Message>(
  url: string,
  onMessage: (message: Message) => void,
  onConnection: (connected: boolean) => void,
): () => void {
  let source: EventSource | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function disconnect(): void {
    clearTimeout(timer)
    source?.close()
  }

  function connectIn(ms: number): void {
    clearTimeout(timer)
    timer = setTimeout(connect, ms)
  }

  function connect(): void {
    disconnect()
    // A browser allows six connections to a host, so a hidden tab gives its own up.
    if (document.hidden) return
    connectIn(SILENCE_MS)
    source = new EventSource(url)
    source.onopen = () => onConnection(true)
    source.onmessage = ({ data }) => {
      connectIn(SILENCE_MS)
      const message = JSON.parse(data)
      if (message.type === 'reread') void refreshInPlace()
      else if (message.type !== 'hello') onMessage(message)
    }
    source.onerror = () => {
      // A browser gives up only when it is answered with something else, and keeps trying when it has no signal.
      if (source?.readyState === EventSource.CLOSED) void refreshInPlace()
      disconnect()
      onConnection(false)
      connectIn(RECONNECT_MS)
    }
  }

  connect()
  document.addEventListener('visibilitychange', connect)
  window.addEventListener('online', connect)
  return () => {
    document.removeEventListener('visibilitychange', connect)
    window.removeEventListener('online', connect)
    disconnect()
  }
}
