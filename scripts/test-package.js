// Installs the package from `npm pack` and from a git URL, and runs each outside the checkout as an ordinary user.
import assert from 'node:assert/strict'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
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

/** @typedef {{ cwd: string, env: NodeJS.ProcessEnv }} User */

/** @returns {User} How to run as an ordinary user, in an empty home. */
function newUser() {
  const home = fs.mkdtempSync(path.join(scratch, 'home-'))
  if (NOBODY.uid) fs.chownSync(home, NOBODY.uid, NOBODY.gid)
  return { cwd: home, env: { PATH: process.env.PATH, HOME: home, NODE_ENV: 'production' }, ...NOBODY }
}

/** @type {(url: string, html: string) => Promise<Response>} */
function sendDemoForm(url, html) {
  const body = new FormData()
  for (const [, name = '', value = ''] of html.matchAll(/name="(\$ACTION[^"]*)"(?: value="([^"]*)")?/g))
    body.set(name, value.replaceAll('&quot;', '"'))
  body.set('role', 'member')
  return fetch(url, { method: 'POST', body, headers: { origin: new URL(url).origin }, redirect: 'manual' })
}

/** @type {(bin: string, user: User, command: string, page: string, words: string) => Promise<void>} */
async function expectToServe(bin, user, command, page, words) {
  const port = await freePort()
  const origin = `http://127.0.0.1:${port}`
  const site = spawn(bin, [command], { ...user, env: { ...user.env, HOST: '127.0.0.1', PORT: `${port}` } })
  const closed = once(site, 'close')
  let errors = ''
  site.stderr.on('data', (text) => (errors += text))
  await new Promise((resolve, reject) => {
    site.stdout.on('data', (text) => text.includes('Head Table is running') && resolve(text))
    void closed.then(() => reject(new Error(`head-table ${command} stopped: ${errors}`)))
  })
  try {
    const html = await (await fetch(origin + page)).text()
    assert.ok(html.includes(words), `${page} says “${words}”`)
    // After any form, Next makes its icons again and would store them in the package's own folder.
    if (command === 'demo') assert.equal((await sendDemoForm(origin + page, html)).status, 303)
    const script = html.match(/\/_next\/static\/[^"]+\.js/)?.[0]
    for (const file of [script, '/icon.svg', '/apple-icon.png', '/manifest.webmanifest'])
      assert.equal((await fetch(origin + file)).status, 200, file)
  } finally {
    site.kill()
  }
  assert.deepEqual([await closed, errors], [[0, null], ''])
}

/**
 * As when a command has been run as root. This is the one test that runs as a user whom a file can refuse.
 * @type {(bin: string, user: User) => void}
 */
function expectToNameAForbiddenFile(bin, user) {
  const backUp = () => spawnSync(bin, ['backup'], { ...user, encoding: 'utf8' })
  assert.equal(backUp().status, 0)
  for (const name of ['lock', 'postgres/base', 'postgres/global/pg_control']) {
    const file = path.join(user.cwd, 'data', name)
    const { mode } = fs.statSync(file)
    fs.chmodSync(file, 0)
    const { status, stderr } = backUp()
    assert.equal(status, 1)
    assert.match(stderr, new RegExp(`^This user may not change \\S+/data/${name}\\. .*chown -R.*\n$`))
    fs.chmodSync(file, mode)
  }
  assert.equal(backUp().status, 0)
}

install()
for (const [name, source] of Object.entries({ tarball, gitUrl })) {
  const prefix = folder(name)
  run(prefix, 'npm', 'install', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund', source())
  const bin = path.join(prefix, 'node_modules/.bin/head-table')
  const owner = newUser()
  await expectToServe(bin, owner, 'start', '/sign-in', 'Almost ready')
  expectToNameAForbiddenFile(bin, owner)
  await expectToServe(bin, newUser(), 'demo', '/demo', 'Ann Park')
  console.log(`Installed from a ${name === 'gitUrl' ? 'git URL' : name}, start and demo both serve.`)
}
