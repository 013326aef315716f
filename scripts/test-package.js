// Installs the package from `npm pack` and from a git URL, and runs each outside the checkout as an ordinary user.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { freePort } from './free-port.js'
import { install, ROOT } from './prepare.js'

const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {}
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'head-table-package-'))
fs.chmodSync(scratch, 0o755)
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }))

/** @type {(cwd: string, command: string, ...args: string[]) => string} */
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 })

/** @type {(name: string) => string} */
function folder(name) {
  const made = path.join(scratch, name)
  fs.mkdirSync(made)
  return made
}

/** @returns {string} */
function tarball() {
  return path.join(
    scratch,
    run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1) ?? '',
  )
}

/** @returns {string} A repository with the files as they are now, committed or not. */
function gitUrl() {
  const repository = folder('repository')
  const files = run(ROOT, 'git', 'ls-files', '-coz', '--exclude-standard').split('\0')
  for (const file of files.filter((name) => name && fs.existsSync(path.join(ROOT, name))))
    fs.cpSync(path.join(ROOT, file), path.join(repository, file))
  run(repository, 'git', 'init')
  run(repository, 'git', 'add', '.')
  run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test')
  return `git+file://${repository}`
}

/** @type {(bin: string, command: string, page: string, words: string) => Promise<void>} */
async function expectToServe(bin, command, page, words) {
  const home = fs.mkdtempSync(path.join(scratch, 'home-'))
  if (NOBODY.uid) fs.chownSync(home, NOBODY.uid, NOBODY.gid)
  const origin = `http://127.0.0.1:${await freePort()}`
  const env = {
    ...{ PATH: process.env.PATH, HOME: home, HOST: '127.0.0.1', PORT: new URL(origin).port },
    NODE_ENV: /** @type {const} */ ('production'),
  }
  const site = spawn(bin, [command], { cwd: home, env, stdio: ['ignore', 'pipe', 'inherit'], ...NOBODY })
  const closed = once(site, 'close')
  await new Promise((resolve, reject) => {
    site.stdout.on('data', (text) => text.includes('Head Table is running') && resolve(text))
    void closed.then(() => reject(new Error(`head-table ${command} stopped`)))
  })
  try {
    const html = await (await fetch(origin + page)).text()
    assert.ok(html.includes(words), `${page} says “${words}”`)
    assert.equal((await fetch(origin + html.match(/\/_next\/static\/[^"]+\.js/)?.[0])).status, 200)
  } finally {
    site.kill()
  }
  assert.deepEqual(await closed, [0, null])
}

install()
for (const [name, source] of Object.entries({ tarball, gitUrl })) {
  const prefix = folder(name)
  run(prefix, 'npm', 'install', '--prefix', prefix, '--no-audit', '--no-fund', source())
  const bin = path.join(prefix, 'node_modules/.bin/head-table')
  await expectToServe(bin, 'start', '/sign-in', 'Almost ready')
  await expectToServe(bin, 'demo', '/demo', 'Ann Park')
  console.log(`Installed from a ${name === 'gitUrl' ? 'git URL' : name}, start and demo both serve.`)
}
