import fs from 'node:fs'
import { afterAll, expect, test, vi } from 'vitest'
import { temporaryFolder } from '@/testing/site'
import { connectEmbedded } from './embedded'

const folder = temporaryFolder()
afterAll(() => fs.rmSync(folder, { recursive: true }))

test('a commit waits for the disk', async () => {
  const connection = await connectEmbedded(folder, process.cwd())
  await connection.withSession(async (session) => {
    await session.exec('CREATE TABLE note (text text); BEGIN; INSERT INTO note VALUES (1)')
    const fsync = vi.spyOn(fs, 'fsyncSync')
    await session.exec('COMMIT')
    expect(fsync).toHaveBeenCalled()
    fsync.mockRestore()
  })
  await connection.close()
})

function megabytesIn(name) {
  const files = fs.readdirSync(`${folder}/postgres/${name}`, { recursive: true })
  return (
    files.reduce((sum, file) => sum + fs.statSync(`${folder}/postgres/${name}/${file}`).size, 0) / 2 ** 20
  )
}

test('a table that is emptied and filled again is flushed with its commit, and is not in the log too', async () => {
  const { withSession, close } = await connectEmbedded(folder, process.cwd())
  await withSession(async (session) => {
    const one = async (sql) => Object.values((await session.query(sql)).rows[0])[0]
    await session.exec('CREATE TABLE restored (text text)')
    const start = await one('SELECT pg_current_wal_lsn()::text')
    await session.exec(
      `BEGIN; TRUNCATE restored; INSERT INTO restored SELECT repeat('x', 1000) FROM generate_series(1, 5000)`,
    )
    const table = fs.statSync(`${folder}/postgres/${await one(`SELECT pg_relation_filepath('restored')`)}`)
    const [flushed, realFsync] = [[], fs.fsyncSync]
    const fsync = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
      flushed.push(fs.fstatSync(descriptor).ino)
      realFsync(descriptor)
    })
    await session.exec('COMMIT')
    fsync.mockRestore()
    expect(flushed).toContain(table.ino)
    expect(await one(`SELECT (pg_current_wal_lsn() - '${start}')::float8`)).toBeLessThan(1e6)
  })
  await close()
})

test('rows that come and go leave the folder as small as it was, and a quiet database is left alone', async () => {
  const { withSession, tidy, close } = await connectEmbedded(folder, process.cwd())
  const { signal } = new AbortController()
  await withSession(async (session) => {
    await session.exec('CREATE TABLE album (photo text); ALTER TABLE album ALTER photo SET STORAGE EXTERNAL')
    const before = megabytesIn('base')
    for (let time = 0; time < 6; time++) {
      await session.exec(`INSERT INTO album SELECT repeat('x', 200000) FROM generate_series(1, 50)`)
      await session.exec('DELETE FROM album')
      await tidy(signal)
    }
    expect(megabytesIn('base') - before).toBeLessThan(1)
    expect(megabytesIn('pg_wal')).toBeLessThan(49)

    await tidy(signal)
    const exec = vi.spyOn(session, 'exec')
    await tidy(signal)
    expect(exec).not.toHaveBeenCalled()
  })
  await close()
})

test('a folder that is in use is refused until it is closed', async () => {
  const first = await connectEmbedded(folder, process.cwd())
  await expect(connectEmbedded(folder, process.cwd())).rejects.toThrow('Head Table is already running')
  await first.close()
  await (await connectEmbedded(folder, process.cwd())).close()
})
