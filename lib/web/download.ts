import anyAscii from 'any-ascii'

/** The name is cut down to plain letters, since it goes into a header and onto someone's disk. */
export function download(body: BodyInit, type: string, name: string, extension: string): Response {
  const plain = anyAscii(name)
    .replace(/[^A-Za-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase()
  return new Response(body, {
    headers: {
      'content-type': type,
      'content-disposition': `attachment; filename="${plain || 'bunco'}.${extension}"`,
      'cache-control': 'private, no-store',
    },
  })
}
