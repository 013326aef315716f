import { Megaphone, StickyNote } from 'lucide-react'
import type { ReactNode } from 'react'
import { WithLinks } from '@/components/ui/with-links'
import { type NightRecord, sharedNotesOf } from '@/lib/core/records/night'
import { listAnnouncements } from '@/lib/features/announcements/queries'

function Words({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-2.5 rounded-2xl bg-honey p-3 [&>svg]:mt-0.5 [&>svg]:size-5 [&>svg]:shrink-0">
      {icon}
      <span className="min-w-0 whitespace-pre-line">{children}</span>
    </p>
  )
}

/** The night's notes and messages. `mayKnowAddress` also shows those that may be private to the house. */
export async function NightWords({
  night,
  mayKnowAddress,
}: {
  night: NightRecord
  mayKnowAddress: boolean
}): Promise<ReactNode> {
  const notes = mayKnowAddress ? night.notes : sharedNotesOf(night)
  return (
    <>
      {notes && (
        <Words icon={<StickyNote />}>
          <WithLinks text={notes} />
        </Words>
      )}
      {(await listAnnouncements(night, mayKnowAddress)).map(({ id, author, text }) => (
        <Words key={id} icon={<Megaphone />}>
          <strong>{author}:</strong> <WithLinks text={text} />
        </Words>
      ))}
    </>
  )
}
