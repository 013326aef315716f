// Brings a checkout up to date, doing only the steps whose inputs have changed.
// It runs before anything is installed, so it is plain JavaScript and imports nothing but Node.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** An installed package comes built, and has no source. */
export const IS_CHECKOUT = fs.existsSync(path.join(ROOT, 'cli'))

Object.assign(process.env, { CHECKPOINT_DISABLE: '1', NEXT_TELEMETRY_DISABLED: '1' })

const COMMON_INPUTS = [
  'lib',
  'prisma',
  'scripts/prepare.js',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
]
const NOT_INPUTS = /\.test\.ts$|[\\/]generated$/

/**
 * @param {string} reason
 * @returns {never}
 */
function stop(reason) {
  console.error(reason)
  process.exit(1)
}

/**
 * Keeps the command's output back unless it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: ROOT,
    maxBuffer: 1 << 26,
    ...options,
  })
  if (status === 0) return
  process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`)
  stop(`\`${[path.basename(command), ...args].join(' ')}\` failed. ${error?.message ?? ''}`)
}

/**
 * @param {string} input A file or folder, relative to the project.
 * @returns {string[]}
 */
function filesIn(input) {
  const absolute = path.join(ROOT, input)
  if (NOT_INPUTS.test(input)) return []
  if (!fs.statSync(absolute).isDirectory()) return [input]
  return fs
    .readdirSync(absolute)
    .sort()
    .flatMap((name) => filesIn(path.join(input, name)))
}

/**
 * @param {{ stamp: string, inputs: string[] }} step
 * @param {() => void} work
 * @returns {void}
 */
function whenChanged({ stamp, inputs }, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(path.join(ROOT, file)))
  const fingerprint = hash.digest('hex')
  const stampFile = path.join(ROOT, stamp)
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === fingerprint) return
  fs.rmSync(stampFile, { force: true })
  work()
  fs.writeFileSync(stampFile, fingerprint)
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const file = path.join(ROOT, lockFile)
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {}
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Head Table needs Node 20.19 or later, and this is ${process.version}.`)
  }
  const installed = packagesIn('node_modules/.package-lock.json')
  const upToDate = Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) =>
      name === '' || (name in installed ? installed[name]?.version === version : optional),
  )
  if (upToDate) return
  console.error('Installing packages. This takes a minute or two…')
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    shell: process.platform === 'win32',
  })
}

/** @returns {void} */
export function buildCli() {
  whenChanged(
    { stamp: 'lib/base/generated/.stamp', inputs: ['prisma/schema.prisma', 'package-lock.json'] },
    () => {
      // Generating never runs the schema engine, but downloads it unless this names some file.
      const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }
      run(process.execPath, ['node_modules/prisma/build/index.js', 'generate'], { env })
    },
  )
  whenChanged({ stamp: 'dist/.stamp', inputs: ['cli', 'scripts/bundle-cli.js', ...COMMON_INPUTS] }, () => {
    run(process.execPath, ['scripts/bundle-cli.js'])
  })
  whenChanged(
    { stamp: 'dist/.database-stamp', inputs: ['scripts/empty-database.js', 'package-lock.json'] },
    () => {
      run(process.execPath, ['--liftoff-only', 'scripts/empty-database.js'])
    },
  )
}

/** @returns {void} */
export function buildSite() {
  const inputs = ['app', 'components', 'public', 'next.config.js', 'postcss.config.js', ...COMMON_INPUTS]
  whenChanged({ stamp: '.next/.stamp', inputs }, () => {
    console.error('Building the site. This takes about a minute…')
    const env = { ...process.env, NODE_ENV: /** @type {const} */ ('production') }
    run(process.execPath, ['node_modules/next/dist/bin/next', 'build'], { env })
  })
}
