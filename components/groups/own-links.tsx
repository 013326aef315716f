import { BellRing, CalendarHeart, HandCoins, KeyRound, PartyPopper, UserPen } from 'lucide-react'
import type { ReactNode } from 'react'
import { WrongNameButton } from '@/components/joining/welcome'
import { LinkRow, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { hasMoney } from '@/lib/core/records/has-money'
import { signOut } from '@/lib/features/accounts/sign-in-actions'
import { ownPhone, pickedItsName } from '@/lib/features/joining/this-browser'
import { groupPath } from '@/lib/web/paths'

export async function OwnLinks({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const at = (page: string): string => groupPath(viewer.group.id, page)
  return (
    <>
      {allowed(viewer, 'edit-own-details') && (
        <>
          <LinkRow href={at('players/me')} icon={<UserPen />} title="Your contact details" />
          <LinkRow
            href={at(`hosting/${viewer.player?.id}`)}
            icon={<CalendarHeart />}
            title="Months you are away, or can host"
          />
        </>
      )}
      {allowed(viewer, 'choose-own-reminders') && (
        <LinkRow href={at('reminders')} icon={<BellRing />} title="Calendar and reminders" />
      )}
      {allowed(viewer, 'see-paying') && (await hasMoney(viewer)) && (
        <LinkRow href={at('paying')} icon={<HandCoins />} title="Venmo, PayPal and the like" />
      )}
    </>
  )
}

/** What she seldom needs: another group, her account, or to stop being herself on this device. */
export async function AccountLinks({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const phone = await ownPhone(viewer.group.id)
  return (
    <>
      <Rows>
        {allowed(viewer, 'manage-group') && <OwnLinks viewer={viewer} />}
        <LinkRow href="/groups" icon={<PartyPopper />} title="Your groups" />
        {allowed(viewer, 'manage-group') ? (
          <LinkRow href="/account" icon={<KeyRound />} title="Your account" />
        ) : (
          <LinkRow href="/sign-in" icon={<KeyRound />} title="Sign in as an organizer" />
        )}
      </Rows>
      {phone?.player && pickedItsName(phone) && (
        <WrongNameButton groupId={viewer.group.id} name={phone.player.name} />
      )}
      <ActionButton action={signOut}>Sign out on this device</ActionButton>
    </>
  )
}

export function accountTitle(viewer: Viewer): string {
  return allowed(viewer, 'manage-group') ? 'Your details and account' : 'Sign out, or change groups'
}
