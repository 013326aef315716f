import { updateInstallation } from '@/lib/base/db/installation'

/** Twilio's codes for trouble that is the site's own and stops everyone's texts, each with what to do about it. */
export const BLOCKS: Partial<Record<string, string>> = {
  20003:
    'Twilio doesn’t accept the account’s SID and token, or the account is out of money. Check both at Twilio.',
  30002: 'Twilio has suspended the account. Sign in at Twilio to see why.',
  30007: 'The phone company took the text for spam. Ask Twilio’s support about error 30007.',
  30032:
    'The site’s toll-free number isn’t verified yet. Finish its verification at Twilio, which can take weeks.',
  30034:
    'The site’s number isn’t registered for texting yet. Finish its A2P 10DLC registration at Twilio, which can take weeks.',
}

export async function noteIfBlocked(code: string): Promise<void> {
  if (BLOCKS[code]) await updateInstallation({ textFailure: BLOCKS[code] })
}
