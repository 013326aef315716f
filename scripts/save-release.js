// Adds this release's backup and archive to testing/releases, for every later release to open.
import { execFileSync } from 'node:child_process'
import { buildCli, install, ROOT } from './prepare.js'

install()
buildCli()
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
