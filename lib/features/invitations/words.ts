import { describeHosts, describeWhen, postponedOrCancelled, titleOf } from '@/lib/core/words/nights'
import type { Invitation } from './queries'

/** All that a chat's preview may say. It is kept by other people's servers, so it never has the address. */
export function previewOf({ link, night }: Invitation): {
  group: string
  title: string
  when: string
  hosts: string
} {
  const title = titleOf(night)
  return {
    group: link.group.name,
    title: night.status === 'cancelled' ? `${postponedOrCancelled(night)}: ${title}` : title,
    when: describeWhen(night),
    hosts: describeHosts(night),
  }
}
