import { isValidElement, type ReactElement, type ReactNode } from 'react'
import { runtime } from '@/lib/base/runtime/runtime'
import type { CoverName } from '@/lib/features/covers/covers'
import { coverPicture } from '@/lib/features/covers/drawings'

export const PICTURE_SIZE = { width: 1200, height: 630 }
export const PICTURE_ACCENT = { color: '#b01e4f' }

function overCover(lines: ReactNode, cover: CoverName): ReactElement {
  const { svg, ground, shade } = coverPicture(cover)
  return (
    <div
      tw="flex h-full w-full flex-col justify-end text-white"
      style={{
        backgroundImage: `url(data:image/svg+xml;base64,${btoa(svg)})`,
        backgroundSize: '1260px 630px',
      }}
    >
      <div
        tw="flex px-16 pt-24 pb-12"
        style={{ backgroundImage: `linear-gradient(${ground}00, ${shade} 28%, ${ground})` }}
      >
        {lines}
      </div>
    </div>
  )
}

function onPaper(lines: ReactNode): ReactElement {
  return (
    <div
      tw="flex h-full w-full flex-col justify-center px-20"
      style={{ background: '#fdf5ea', color: '#33202e', borderLeft: `36px solid ${PICTURE_ACCENT.color}` }}
    >
      {lines}
    </div>
  )
}

/** Another thread cannot be sent a component, so it is sent what the component gives. */
function plain(key: string, value: unknown): unknown {
  if (!isValidElement(value)) return value
  const { type, props } = value
  return typeof type === 'string'
    ? { type, props }
    : plain(key, (type as (props: unknown) => ReactNode)(props))
}

/** What a chat shows for a link. It is drawn without the site's style sheet. No proxy may keep it, since the link can be revoked. */
export async function chatPicture(lines: ReactNode, cover?: CoverName): Promise<Response> {
  const layout = JSON.stringify(cover ? overCover(lines, cover) : onPaper(lines), plain)
  return new Response(await runtime().drawPicture({ layout, ...PICTURE_SIZE }), {
    headers: { 'content-type': 'image/png', 'cache-control': 'no-store' },
  })
}
