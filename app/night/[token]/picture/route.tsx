import { notFound } from 'next/navigation'
import { chatPicture } from '@/components/site/chat-picture'
import { drawable } from '@/lib/base/text/drawable'
import { coverOf } from '@/lib/features/covers/covers'
import { findInvitation } from '@/lib/features/invitations/queries'
import { previewOf } from '@/lib/features/invitations/words'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'

export async function GET(_request: Request, { params }: TokenProps): Promise<Response> {
  const invitation =
    (await linkPage((await params).token, (token) => findInvitation(token, 'open-invitation'))) ?? notFound()
  const { group, title, when, hosts } = previewOf(invitation)
  return chatPicture(
    <div tw="flex flex-col">
      <div tw="flex text-4xl">{drawable(group)}</div>
      <div tw={`my-3 flex ${title.length > 22 ? 'text-6xl' : 'text-8xl'}`}>{drawable(title)}</div>
      <div tw="flex text-4xl">{when}</div>
      <div tw="mt-2 flex text-4xl">{drawable(hosts)}</div>
    </div>,
    coverOf(invitation.night),
  )
}
