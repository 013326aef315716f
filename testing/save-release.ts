import fs from 'node:fs'
import path from 'node:path'
import { hashPassword } from '@/lib/accounts/passwords'
import { makeArchive } from '@/lib/archive/make'
import { dump } from '@/lib/backup/dump'
import { db } from '@/lib/db/client'
import { withDatabase } from './direct'
import { makeFullGroup, whatPagesSay } from './full-group'
import { temporaryFolder } from './site'

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'))
const file = (name) => path.join('testing/releases', version, name)
// Fails if it is there already: a release's files are never written twice.
fs.mkdirSync(file(''))

const environment = { DATA_DIR: temporaryFolder() }
await withDatabase(environment, async (connection) => {
  const group = await makeFullGroup()
  await db().account.updateMany({ data: { passwordHash: await hashPassword('three dice') } })
  await dump(connection, file('backup.json.gz'))
  fs.writeFileSync(file('archive.json'), JSON.stringify(await makeArchive(await group.manage())))
  fs.writeFileSync(
    file('expected.json'),
    JSON.stringify({
      groupId: group.id,
      link: group.grants.Ann.links[0].token,
      pages: await whatPagesSay(group.account, group.id),
    }),
  )
})
fs.rmSync(environment.DATA_DIR, { recursive: true })
