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

test('a folder that is in use is refused until it is closed', async () => {
  const first = await connectEmbedded(folder, process.cwd())
  await expect(connectEmbedded(folder, process.cwd())).rejects.toThrow('Head Table is already running')
  await first.close()
  await (await connectEmbedded(folder, process.cwd())).close()
})
