import fs from 'node:fs'
import { build } from 'esbuild'

fs.mkdirSync('dist', { recursive: true })
for (const name of fs.readdirSync('dist')) if (name.endsWith('.js')) fs.rmSync(`dist/${name}`)
await build({
  entryPoints: {
    cli: 'cli/main.ts',
    'picture-worker': 'cli/picture-worker.ts',
    'upload-worker': 'cli/upload-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  // Keeps each database's packages unloaded until it is chosen.
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
})
