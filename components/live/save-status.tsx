import { CircleAlert, CircleCheck, CloudOff, LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { counted } from '@/lib/base/text/words'
import type { QueueView } from './queue'

type Props = {
  queue: QueueView<unknown, unknown>
  /** Keeps it from saying "Saved" before there is anything to save. */
  isBlank: boolean
}

function statusOf({ queue: { waiting, connection, refused }, isBlank }: Props): {
  icon?: ReactNode
  words?: string
} {
  if (waiting.length > 0 && connection === 'lost')
    return { icon: <CloudOff className="text-berry" />, words: `${counted(waiting.length, 'tap')} waiting` }
  if (waiting.length > 0) return { icon: <LoaderCircle className="animate-spin" />, words: 'Saving…' }
  if (refused) return { icon: <CircleAlert className="text-berry" />, words: 'Not saved' }
  return isBlank ? {} : { icon: <CircleCheck className="text-leaf" />, words: 'Saved' }
}

export function SaveStatus(props: Props): ReactNode {
  const { icon, words } = statusOf(props)
  return (
    <p role="status" className="flex items-center gap-1.5 font-semibold [&>svg]:size-5">
      {icon}
      {words}
    </p>
  )
}
