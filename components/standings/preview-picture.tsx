import type { ReactNode } from 'react'
import { PICTURE_ACCENT } from '@/components/site/chat-picture'
import { drawable } from '@/lib/base/text/drawable'
import { describeLead } from '@/lib/features/standings/words'
import type { PublicStandings } from '@/lib/features/story/public'

export function PreviewPicture({
  standings: { group, season, members },
}: {
  standings: PublicStandings
}): ReactNode {
  return (
    <div tw="flex flex-col">
      <div tw="flex text-6xl">{drawable(group)}</div>
      <div tw="mt-2 mb-8 flex text-4xl" style={PICTURE_ACCENT}>
        {drawable(season ? `${season.name} standings` : 'Bunco standings')}
      </div>
      {season &&
        members
          .filter(({ rank }) => rank !== null)
          .slice(0, 3)
          .map((member) => (
            <div key={member.player} tw="mt-5 flex items-center text-5xl">
              <div
                tw="mr-8 flex h-20 w-20 items-center justify-center rounded-2xl"
                style={{ background: member.rank === 1 ? '#f6bf4a' : '#fce6ea' }}
              >{`${member.rank}`}</div>
              <div tw="flex grow">{drawable(member.name)}</div>
              <div tw="flex">{describeLead(member, season.rankBy)}</div>
            </div>
          ))}
    </div>
  )
}
