import type { NightAccess } from '@/lib/core/access/access'
import { answerKey } from '@/lib/core/changes/answers'
import { changeNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { revokeLinks } from '@/lib/core/links/end-link'
import { wroteLast } from '@/lib/core/links/link-writes'
import { ANY_STATUS } from '@/lib/core/records/night-summary'

export function replaceInvitationToken(access: NightAccess<'run-night'>): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, { groupId, id }) => {
    access.ask?.({
      title: 'Replace the invitation’s link?',
      consequences: [
        'The link that has been sent stops working, so you will need to send the new one.',
        'Anyone who answered on it and has not been let in will have to pick her name again.',
      ],
      yes: 'Yes, replace it',
    })
    // Nobody can confirm those claims now, so their answers must not keep the real member from giving hers.
    const claims = {
      groupId,
      thing: 'seat',
      link: { status: 'claim', parent: { kind: 'invitation', nightId: id } },
    } as const
    for (const { rowId: nightId, field, linkId } of await tx.linkWrite.findMany({ where: claims })) {
      const [playerId = '', date = ''] = field.split(' ')
      if (await wroteLast(tx, { groupId, linkId }, 'seat', nightId, field))
        await tx.answer.updateMany({
          where: answerKey({ groupId, id: nightId, date }, playerId),
          data: { isSecondhand: true },
        })
    }
    await revokeLinks(tx, { groupId, nightId: id, kind: 'invitation' })
    await recordHistory(tx, access, { subject: 'The invitation’s link', after: 'replaced' })
  })
}
