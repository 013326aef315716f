import { notFound } from 'next/navigation'
import { findHelpPicture } from '@/lib/features/help/queries'

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ file: string }> },
): Promise<Response> {
  const picture = (await findHelpPicture((await params).file)) ?? notFound()
  return new Response(picture, { headers: { 'content-type': 'image/png', 'cache-control': 'max-age=3600' } })
}
