import fs from 'node:fs'
import path from 'node:path'

/** The built style sheet, for `app/styles.tsx` to put inside each page. */
export function builtStyles(root: string): string {
  const folder = path.join(root, '.next/static/chunks')
  const sheet = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.css'))
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('')
  // So that the fonts' addresses work from any page.
  return sheet.replaceAll('url(../media/', 'url(/_next/static/media/')
}
