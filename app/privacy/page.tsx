import type { ReactNode } from 'react'
import { Statement } from '@/components/site/statement'

const PARTS = {
  'What is kept':
    'Each player’s name, and the e-mail, phone number, address, birthday and payment names that she or her organizer types. Her answers, scores and payments, and who changed what. The photos that members add, without their location. For a fundraiser’s guest, the name and the phone or e-mail that she signed up with. For an organizer, also a scrambled form of her password.',
  'Who sees it':
    'Your group’s members and organizers. Whoever runs this site sees only the names of groups and organizers, organizers’ e-mails and some counts, but she does hold the backups. Nothing is sold, and there are no ads or trackers. Cookies only keep you signed in, or remember your name and your places.',
  'Where it goes':
    'Only to the services that carry your reminders: your phone’s maker, and the site’s mail and text services. Phone numbers, and your agreement to texts, are never shared with anyone for marketing. Whoever runs the site may also keep its backups, locked, with a storage service.',
  'Taking it back':
    'Under More, you can erase your contact details, and your name and scores stay. An organizer can delete her account, or a whole group.',
  'How long backups keep it':
    'The site keeps up to 14 daily backups and 12 monthly ones, so on a site that is used every month, what you erase is gone from them in about a year. Those made by hand, before an upgrade or a restore, or by a server that it had before, may stay until whoever runs the site deletes them.',
}

export default function PrivacyPage(): ReactNode {
  return <Statement title="Your privacy" parts={PARTS} />
}
