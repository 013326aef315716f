import fs from 'node:fs'
import { request } from './site'

/** Every route in the build, but for Next's own error pages. */
export function builtRoutes() {
  const manifest = JSON.parse(fs.readFileSync('.next/app-path-routes-manifest.json', 'utf8'))
  return Object.values(manifest)
    .filter((route) => !route.startsWith('/_'))
    .sort()
}

export async function tryRoute(site, path, cookie?) {
  const response = await request(site, path, cookie)
  const type = response.headers.get('content-type')?.split(';')[0]
  await response.arrayBuffer()
  return { status: response.status, type, endsAt: new URL(response.url).pathname }
}
