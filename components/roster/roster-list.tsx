import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Face } from '@/components/ui/face'
import { Link } from '@/components/ui/link'
import { YouBadge, Badge } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { RosterPlayer } from '@/lib/core/roster/queries'
import { groupPath } from '@/lib/web/paths'
import { ContactLinks } from './contact-links'

type Props = { viewer: Viewer; title: string; players: RosterPlayer[]; whenEmpty?: string }

export function RosterList({ viewer, title, players, whenEmpty }: Props): ReactNode {
  if (players.length === 0 && !whenEmpty) return null
  const organizes = allowed(viewer, 'manage-group')
  return (
    <Card title={players.length > 0 ? `${title} (${players.length})` : title}>
      {players.length === 0 && <p className="text-soft">{whenEmpty}</p>}
      <Rows>
        {players.map(({ id, name, phone, email, byPhone }) => {
          const isViewer = id === viewer.player?.id
          return (
            <Row
              key={id}
              title={
                <>
                  <Link
                    href={groupPath(viewer.group.id, `players/${id}`)}
                    className="-my-1.5 inline-flex min-h-11 min-w-11 items-center gap-2 align-middle"
                  >
                    <Face name={name} size="small" />
                    <span className="text-link">{name}</span>
                  </Link>{' '}
                  {isViewer && <YouBadge />}
                  {byPhone && <Badge>No smartphone</Badge>}
                </>
              }
              detail={(phone ?? email) && <ContactLinks phone={phone} email={email} />}
            >
              {(organizes ?? isViewer) && (
                <ButtonLink
                  look="small"
                  href={groupPath(viewer.group.id, `players/${organizes ? `${id}/edit` : 'me'}`)}
                >
                  Edit<span className="sr-only"> {name}</span>
                </ButtonLink>
              )}
            </Row>
          )
        })}
      </Rows>
    </Card>
  )
}
