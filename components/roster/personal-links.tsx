import { QrCode } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Badge } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { CopyButton, MailButton, TextButton } from '@/components/ui/share'
import type { GroupRecord } from '@/lib/core/records/group'
import { personalLinkText } from '@/lib/features/notices/texts'
import type { PlayerLink } from '@/lib/features/roster/queries'
import { groupPath, personalLinkPath } from '@/lib/web/paths'

type Props = { group: GroupRecord; origin: string }

export function SendLink({
  group,
  origin,
  player,
  children,
}: Props & { player: PlayerLink; children?: ReactNode }): ReactNode {
  const link = origin + personalLinkPath(player.token)
  const message = personalLinkText(group, player, link)
  return (
    <div className="flex flex-wrap justify-center gap-1.5 *:px-3">
      {!player.byPhone && (
        <TextButton phones={[player.phone]} message={message} label={`Text ${player.name} her link`} />
      )}
      {(!player.phone || player.byPhone) && player.email && (
        <MailButton
          emails={[player.email]}
          subject={group.name}
          message={message}
          label={`E-mail ${player.name} her link`}
        />
      )}
      <CopyButton text={link} label={`Copy ${player.name}’s link`} />
      {children}
    </div>
  )
}

export function LinkList({
  group,
  origin,
  title,
  players,
}: Props & { title: string; players: PlayerLink[] }): ReactNode {
  if (players.length === 0) return null
  return (
    <Card
      title={title}
      action={
        <span className="text-soft">
          {players.filter(({ isIn }) => isIn).length} of {players.length} are in
        </span>
      }
    >
      <p className="text-soft">These links are personal. Never put one in the group text.</p>
      <Rows>
        {players.map((player) => (
          <Row
            key={player.id}
            title={
              <>
                {player.name}{' '}
                {player.isIn ? (
                  <Badge tone="good">✓ She’s in</Badge>
                ) : (
                  <Badge>{player.byPhone ? 'No smartphone' : 'Not in yet'}</Badge>
                )}
              </>
            }
          >
            <SendLink group={group} origin={origin} player={player}>
              <ButtonLink look="small" href={groupPath(group.id, `links/${player.id}`)}>
                {player.isIn ? (
                  <>
                    Phones<span className="sr-only"> of {player.name}</span>
                  </>
                ) : (
                  <>
                    <QrCode />
                    QR<span className="sr-only"> code for {player.name}</span>
                  </>
                )}
              </ButtonLink>
            </SendLink>
          </Row>
        ))}
      </Rows>
    </Card>
  )
}
