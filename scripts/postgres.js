// A throwaway Postgres server for the tests, from the system's own programs.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { freePort } from './free-port.js'

/** @returns {string | undefined} */
function findPrograms() {
  const reported = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim()
  const debian = '/usr/lib/postgresql'
  const versions = fs.existsSync(debian) ? fs.readdirSync(debian).sort().reverse() : []
  return [reported, ...versions.map((version) => path.join(debian, version, 'bin'))].find(
    (folder) => folder && fs.existsSync(path.join(folder, 'initdb')),
  )
}

/**
 * Postgres refuses to run as root.
 * @returns {{ uid?: number, gid?: number }}
 */
function owner() {
  if (process.getuid?.() !== 0) return {}
  const [uid, gid] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' })),
  )
  return { uid, gid }
}

/**
 * Stopped and removed when this process exits.
 * @returns {Promise<{ url: string, log: string, stop(): void, start(): void } | undefined>} Undefined where Postgres is not installed.
 */
export async function startPostgres({ fsync = false } = {}) {
  const programs = findPrograms()
  if (!programs) return undefined
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'head-table-postgres-'))
  const { uid, gid } = owner()
  if (uid !== undefined && gid !== undefined) fs.chownSync(folder, uid, gid)
  /** @type {(program: string, ...args: string[]) => void} */
  const run = (program, ...args) =>
    void execFileSync(path.join(programs, program), ['-D', 'data', ...args], { cwd: folder, uid, gid })

  const port = await freePort()
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync')
  /** @type {() => void} */
  const start = () =>
    run(
      'pg_ctl',
      'start',
      '--wait',
      '--log=log',
      '-o',
      `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=${fsync}`,
    )
  start()
  process.on('exit', () => {
    if (fs.existsSync(path.join(folder, 'data/postmaster.pid'))) run('pg_ctl', 'stop', '--mode=immediate')
    fs.rmSync(folder, { recursive: true, force: true })
  })
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    log: path.join(folder, 'log'),
    start,
    stop: () => run('pg_ctl', 'stop', '--mode=fast'),
  }
}
