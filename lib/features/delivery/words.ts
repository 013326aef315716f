import { capitalized, listed } from '@/lib/base/text/words'
import type { SiteWay } from '@/lib/core/outbox/letters'
import { emailOf, type Reachable, sendsMail, sendsTexts } from '@/lib/core/outbox/reach'

export const WAY_WORDS: Record<SiteWay, string> = {
  push: 'By notification',
  text: 'By text',
  mail: 'By mail',
}

/** Only the ways that this site has are spoken of. */
export function whyUnreachable(player: Reachable): string {
  const [{ textsStoppedAt, group }, email] = [player, emailOf(player)]
  if (player.byPhone) return 'Has no smartphone, so the hostess is asked to phone her.'
  if (group.organizers.length === 0)
    return 'No mail or text goes out until an organizer has confirmed her e-mail.'
  const reasons = [
    'hasn’t turned on notifications',
    sendsTexts() && (textsStoppedAt ? 'replied STOP to a text' : 'hasn’t agreed to texts'),
    sendsMail() && (email ? 'has turned mail off' : 'has no e-mail address'),
  ]
  return `${capitalized(listed(reasons.flatMap((reason) => reason || [])))}.`
}
