import { newToken } from '@/lib/base/secrets/tokens'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { ANY_STATUS } from '@/lib/core/records/night-summary'

export function replaceInviteToken(access: NightAccess<'run-night'>): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, { id }) => {
    access.ask?.({
      title: 'Replace the invitation’s link?',
      consequences: ['The link that has been sent stops working, so you will need to send the new one.'],
      yes: 'Yes, replace it',
    })
    await tx.night.update({ where: { id }, data: { inviteToken: newToken() } })
    await recordHistory(tx, access, { subject: 'The invitation’s link', after: 'replaced' })
  })
}
