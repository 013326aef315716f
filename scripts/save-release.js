// Adds what people hold of this commit to testing/releases as the next format version, for every later release to be tested against.
import { execFileSync } from 'node:child_process'
import { installBrowser } from './browser.js'
import { startPostgres } from './postgres.js'
import { buildCli, buildSite, install, ROOT } from './prepare.js'

install()
buildCli()
buildSite()
installBrowser()
const server = process.env.TEST_DATABASE_URL || (await startPostgres())?.url
if (!server) throw new Error('No Postgres server: install one, or set TEST_DATABASE_URL.')
process.env.TEST_DATABASE_URL = server

const { build } = await import('esbuild')
const outfile = 'node_modules/.cache/save-release.mjs'
await build({
  entryPoints: ['testing/save-release.ts'],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
})
execFileSync(process.execPath, [outfile], { cwd: ROOT, stdio: 'inherit' })
