import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { removePhoto } from '@/lib/features/photos/actions'
import { findPhoto, mayHavePhoto } from '@/lib/features/photos/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightApiPath } from '@/lib/web/paths'
import { Photo } from './photo'
import { PhotoPicker } from './photo-picker'

export async function NightPhotoCard({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const access = allowedAt(viewer, night, 'keep-photo')
  if (!access) return null
  const photo = await findPhoto(access)
  // It is offered once there are winners to photograph.
  const isTime =
    night.status === 'closed' || (!traitsOf(night).hasGame && mayHavePhoto(night, viewer.group.today))
  if (!photo && !isTime) return null
  return (
    <Card title="The photo">
      {photo ? (
        <>
          <Photo photo={photo} />
          <ActionButton
            action={removePhoto}
            values={{ ...nightFields(night), photoId: photo.id }}
            look="quiet"
          >
            Remove the photo
          </ActionButton>
        </>
      ) : (
        <>
          <p className="text-soft">One for the year’s album. Only the group sees it.</p>
          <PhotoPicker url={nightApiPath(night, 'photo')} />
        </>
      )}
    </Card>
  )
}
