import fs from 'node:fs'
import path from 'node:path'

/** The site's one style sheet, with its fonts' addresses made to work from any page. */
export function builtStyles(root: string): string {
  const folder = path.join(root, '.next/static/chunks')
  return fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.css'))
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('')
    .replaceAll('url(../media/', 'url(/_next/static/media/')
}
