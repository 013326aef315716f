// `npm run bench` measures the production build against the floor. docs/performance.md has the method.
import { execFileSync } from 'node:child_process'
import { installBrowser } from './browser.js'
import { buildCli, buildSite, install, ROOT } from './prepare.js'

install()
buildCli()
buildSite()
installBrowser()
execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', 'bench/floor'], { cwd: ROOT })

const { build } = await import('esbuild')
await build({
  entryPoints: [
    'bench/main.ts',
    'bench/limits-main.ts',
    'bench/stalls-main.ts',
    'bench/taps-main.ts',
    'bench/work-main.ts',
    'bench/floor/serve.js',
  ],
  entryNames: '[name]',
  outdir: 'bench/.build',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
})
const part = ['limits', 'stalls', 'taps', 'work'].find((name) => process.argv.includes(`--${name}`))
const program = part ? `${part}-main` : 'main'
execFileSync(process.execPath, [`bench/.build/${program}.js`, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
})
