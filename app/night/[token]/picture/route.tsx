import { notFound } from 'next/navigation'
import { chatPicture } from '@/components/site/chat-picture'
import { drawable } from '@/lib/base/text/drawable'
import { coverOf } from '@/lib/features/covers/covers'
import { findInvite } from '@/lib/features/invites/queries'
import { previewOf } from '@/lib/features/invites/words'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'

export async function GET(_request: Request, { params }: TokenProps): Promise<Response> {
  const invite =
    (await linkPage((await params).token, (token) => findInvite(token, 'see-invite'))) ?? notFound()
  const { group, title, when, hosts } = previewOf(invite)
  return chatPicture(
    <div tw="flex flex-col">
      <div tw="flex text-4xl">{drawable(group)}</div>
      <div tw={`my-3 flex ${title.length > 22 ? 'text-6xl' : 'text-8xl'}`}>{drawable(title)}</div>
      <div tw="flex text-4xl">{when}</div>
      <div tw="mt-2 flex text-4xl">{drawable(hosts)}</div>
    </div>,
    coverOf(invite.night),
  )
}
