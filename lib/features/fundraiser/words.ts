import type { MovedUp } from './waiting-list'

/** For someone who works the night. With `seesContacts`, it says where a guest can be reached. */
export function describeMovedUp({ lead, size, siteTells }: MovedUp, seesContacts: boolean): string {
  const contact = lead.phone ?? lead.email
  const telling = siteTells
    ? 'The site will tell her.'
    : `The site can’t tell her.${!contact ? '' : seesContacts ? ` She is at ${contact}.` : ' The hostess can reach her.'}`
  return `${lead.name} comes off the waiting list${size > 1 ? `, with all ${size} who signed up together` : ''}. ${telling}`
}
