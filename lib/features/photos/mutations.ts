import { Refusal } from '@/lib/base/errors/refusal'
import type { EncodedPhoto } from '@/lib/base/runtime/runtime'
import { LIMITS, MB } from '@/lib/base/settings/limits'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight, changeNightAndGroup } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { ANY_STATUS } from '@/lib/core/records/night-summary'
import { mayHavePhoto } from './queries'

export function createPhoto(access: NightAccess<'keep-photo'>, photo: EncodedPhoto): Promise<void> {
  return changeNightAndGroup(access, ANY_STATUS, async (tx, night) => {
    const { groupId, id: nightId } = night
    if (!mayHavePhoto(night, access.group.today))
      throw new Refusal('too-early', 'A photo can be added once the night has come.')
    if (await tx.photo.count({ where: { groupId, nightId } }))
      throw new Refusal('done-already', 'This night has its photo. Remove that one first.')
    const [{ stored }] = await tx.$queryRaw<[{ stored: number }]>`
      SELECT coalesce(sum(octet_length(jpeg)), 0)::float8 AS stored FROM "Photo" WHERE "groupId" = ${groupId}`
    if (stored + photo.jpeg.length > LIMITS.photosOfGroupMb * MB)
      throw new Refusal(
        'over-limit',
        `A group can keep ${LIMITS.photosOfGroupMb} MB of photos. Remove an old one first.`,
      )
    await tx.photo.create({ data: { groupId, nightId, ...photo } })
    await recordHistory(tx, access, { subject: 'The photo', after: 'added' })
  })
}

/** Any member may, since she may be in it. `id` is the one that she saw. */
export function deletePhoto(access: NightAccess<'keep-photo'>, id: string): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) => {
    const { count } = await tx.photo.deleteMany({ where: { groupId: night.groupId, nightId: night.id, id } })
    if (count === 0) return
    access.ask?.({
      title: 'Remove this photo?',
      consequences: ['It is gone for everyone, and can’t be brought back.'],
      yes: 'Yes, remove it',
    })
    await recordHistory(tx, access, { subject: 'The photo', after: 'removed' })
  })
}
