import { execFileSync } from 'node:child_process'
import { beforeAll, expect, test } from 'vitest'
import { setRuntime } from '@/lib/base/runtime/runtime'
import { HELP_PAGES } from './pages'
import { findHelpPicture, readHelpPage } from './queries'

beforeAll(() => setRuntime({ docsFolder: 'docs' }))

async function expectToLeadSomewhere(link) {
  const [page, section] = link.split('#')
  expect(Object.keys(HELP_PAGES), link).toContain(page)
  if (section) expect(await readHelpPage(page), link).toContain(`id="${section}"`)
}

test.for(Object.entries(HELP_PAGES))(
  '%s has its title, and its links and pictures are there',
  async ([page, { title }]) => {
    const html = await readHelpPage(page)
    expect(html).toContain(`>${title}</h1>`)
    for (const [, href] of html.matchAll(/href="(?!https:)(?:\/help\/)?([^"]+)"/g))
      await expectToLeadSomewhere(href.startsWith('#') ? page + href : href)
    for (const [, name] of html.matchAll(/src="screenshots\/([^"]+)"/g))
      expect(await findHelpPicture(name), name).toBeDefined()
  },
)

test('each screen’s help leads to a section of the manual', async () => {
  const found = execFileSync('grep', ['-rhoP', '(?<=help=")[^"]+', 'app'], { encoding: 'utf8' })
  for (const link of found.trim().split('\n')) await expectToLeadSomewhere(link)
})

test('only the manual’s own pictures are served', async () => {
  expect(await findHelpPicture('../../package.json')).toBeUndefined()
})
