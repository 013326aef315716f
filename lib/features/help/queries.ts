import fs from 'node:fs/promises'
import path from 'node:path'
import { Marked, Renderer } from 'marked'
import { gfmHeadingId } from 'marked-gfm-heading-id'
import { runtime } from '@/lib/base/runtime/runtime'
import { type HelpPage, isHelpPage } from './pages'

const markdown = new Marked(gfmHeadingId(), {
  renderer: {
    /** A table too wide for a phone scrolls by itself, by a finger or by the keys. */
    table(table) {
      return `<div tabindex="0">${Renderer.prototype.table.call(this, table)}</div>`
    },
    /** A link to a file that the site does not serve is left as its words. */
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens)
      if (/^(#|https:)/.test(href)) return `<a href="${href}">${words}</a>`
      const [, page = '', section = ''] = /^(.*)\.md(#.*)?$/.exec(href) ?? []
      return isHelpPage(page) ? `<a href="/help/${page}${section}">${words}</a>` : words
    },
  },
})

/** As HTML, with its own heading. The files are the project's own, and hold nothing that a user typed. */
export async function readHelpPage(page: HelpPage): Promise<string> {
  return markdown.parse(await fs.readFile(path.join(runtime().docsFolder, `${page}.md`), 'utf8'))
}

export async function findHelpPicture(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const folder = path.join(runtime().docsFolder, 'screenshots')
  if ((await fs.readdir(folder)).includes(name)) return fs.readFile(path.join(folder, name))
}
