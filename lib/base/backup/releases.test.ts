// Today's code, given the backups and archives that each earlier release wrote, and what that release said of them.
import fs from 'node:fs'
import path from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { readMigrations } from '@/lib/base/db/migrate'
import { authorize } from '@/lib/core/access/access'
import { checkPassword } from '@/lib/core/access/accounts'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { restoreArchive } from '@/lib/features/exports/archive-restore'
import { undoMerge } from '@/lib/features/merging/mutations'
import { withDatabase } from '@/testing/direct'
import { whatPagesSay } from '@/testing/full-group'
import { ownerOf } from '@/testing/links'
import { createServerDatabase } from '@/testing/server-database'
import { temporaryFolder } from '@/testing/site'
import { contentsOf, lackingIn, routesWithNoLink, schemaOf } from '@/testing/upgrade/coverage'
import { factsOnPages, isWorthKeeping, valuesIn } from '@/testing/upgrade/facts'
import { backupsOf, savedReleases } from '@/testing/upgrade/saved'
import { dump, HOUSEKEEPING } from './dump'
import { restoreBackup } from './restore'

const DATABASES = ['embedded', ...(process.env.TEST_DATABASE_URL ? ['server'] : [])]

async function valuesKeptIn(backup) {
  const tables = Object.entries((await contentsOf(backup)).rows)
  return new Set(tables.flatMap(([table, rows]) => (HOUSEKEEPING.includes(table) ? [] : valuesIn(rows))))
}

async function expectPages(account, groupId, released) {
  const pages = await whatPagesSay(account, groupId)
  expect.soft(factsOnPages(pages, released)).toEqual(factsOnPages(released, released))
  expect.soft(pages.history, 'history').toEqual(expect.arrayContaining(released.history))
}

/** A merge keeps rows in the shape that they had, for its undo. */
async function expectMergesUndone(account, groupId, backup) {
  const access = authorize(await findViewer({ ...NO_GRANTS, account }, groupId), 'manage-group')
  for (const { id, name, linkToken } of (await contentsOf(backup)).rows.Merge ?? []) {
    await undoMerge(access, id)
    expect(await ownerOf(linkToken)).toMatchObject({ name })
  }
}

describe.for(savedReleases())('release $version', (release) => {
  test('holds every model, enum value and kind of link of its own schema', async () => {
    const { migrations, rows } = await contentsOf(backupsOf(release).at(-1).backup)
    const schema = await schemaOf(migrations)
    const routes = release.read('interface.json').routes.map(({ route }) => route)
    const { links } = release.read('held.json')
    expect(lackingIn(rows, schema)).toEqual([])
    expect(routesWithNoLink(routes, links)).toEqual([])

    const fewer = {
      ...rows,
      Champion: [],
      Scorecard: rows.Scorecard.filter(({ source }) => source !== 'table'),
      Player: rows.Player.map((player) => ({ ...player, calendarToken: null, guestNightId: null })),
    }
    expect(lackingIn(fewer, schema), 'what is taken out is missed').toEqual(
      expect.arrayContaining([
        'Champion',
        'Scorecard.source = table',
        'Player.calendarToken',
        'Player.groupId+guestNightId',
      ]),
    )
    expect(routesWithNoLink(routes, { ...links, room: '/' })).toEqual(['/room/[token]'])
  })

  describe.for(backupsOf(release))('$name', ({ backup, archive, expected }) => {
    const { moment, groupId, link, pages } = expected

    // What is open and what is owed depend on the day.
    beforeEach(() => setClock(() => Date.parse(moment)))

    test.for(DATABASES)(
      'and its archive open whole on the %s database',
      { timeout: 120_000 },
      async (kind, { onTestFinished }) => {
        const folder = temporaryFolder()
        const server = kind === 'server' ? await createServerDatabase() : undefined
        onTestFinished(async () => {
          await server?.drop()
          fs.rmSync(folder, { recursive: true })
        })
        await withDatabase({ DATA_DIR: folder, DATABASE_URL: server?.url }, async (connection) => {
          await restoreBackup(connection, backup, readMigrations(process.cwd()))
          await dump(connection, path.join(folder, 'restored'))
          const kept = await valuesKeptIn(path.join(folder, 'restored'))
          const lost = [...(await valuesKeptIn(backup))].filter(
            (value) => isWorthKeeping(value) && !kept.has(value),
          )
          expect.soft(lost, 'names, notes, links and times that were lost').toEqual([])

          const account = await db().account.findFirst({ where: { name: 'Olive' } })
          expect(await checkPassword(account.email, 'three dice')).not.toBeNull()
          expect(await ownerOf(link)).toMatchObject({ name: 'Ann' })
          await expectPages(account, groupId, pages)
          await expectPages(account, await restoreArchive(account, fs.readFileSync(archive, 'utf8')), pages)
          await expectMergesUndone(account, groupId, backup)
        })
      },
    )
  })
})
