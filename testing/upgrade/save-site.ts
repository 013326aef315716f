import fs from 'node:fs'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { dump } from '@/lib/base/backup/dump'
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { personalLink } from '@/lib/core/links/make-link'
import { makeArchive } from '@/lib/features/exports/archive-make'
import playwright from '@/playwright.config'
import { TEST_SECRET, withDatabase } from '@/testing/direct'
import { whatPagesSay } from '@/testing/full-group'
import { createServerDatabase } from '@/testing/server-database'
import { clockAt, temporaryFolder } from '@/testing/site'
import { collectCardsAfter, collectExports, collectPages } from './collect-facts'
import { collectPickedName, collectWaiting, collectWaysIn } from './collect-held'
import { collectCommandLine, collectLinkRoutes } from './collect-interface'
import { run } from './command-line'
import { contentsOf, lackingIn, schemaOf } from './coverage'
import { dumpServer, packFolder } from './databases'
import { MOMENT, PASSWORD, seedSite } from './seed'
import { expectSights } from './sights'
import { siteAt } from './site'

/** After all that is done here, and well within the hour that a reset link lasts. */
const OPENED_AT = new Date(Date.parse(MOMENT) + 15 * 60_000)

/** A backup and the group's archive. Answers with what its pages say. */
function saveFiles(dataDir, { groupId, ids, organizer }, file) {
  return withDatabase({ DATA_DIR: dataDir }, async (connection) => {
    const account = await db().account.findUniqueOrThrow({ where: { email: organizer } })
    const viewer = await findViewer({ ...NO_GRANTS, account }, groupId)
    await dump(connection, file('backup.json.gz'))
    fs.writeFileSync(
      file('archive.json'),
      JSON.stringify(await makeArchive(authorize(viewer, 'manage-group'))),
    )
    return {
      moment: OPENED_AT,
      groupId,
      link: (await personalLink(db(), { groupId, id: ids.Ann })).token,
      pages: await whatPagesSay(account, groupId),
    }
  })
}

async function requireEverything(backup) {
  const { migrations, rows } = await contentsOf(backup)
  const lacking = lackingIn(rows, await schemaOf(migrations))
  if (lacking.length > 0) throw new Error(`Add these to testing/upgrade/seed.ts: ${lacking.join(', ')}.`)
}

/** Moves the data to a server as the manual says to, and saves that database. */
async function saveOnServer(dataDir, backup, file) {
  const database = await createServerDatabase()
  try {
    await run(['restore', backup], { DATA_DIR: dataDir, DATABASE_URL: database.url })
    dumpServer(database.url, file)
  } finally {
    await database.drop()
  }
}

/** A site in use, in each form that it can be kept in, with what its people hold and what it tells them. */
export async function saveSite(file) {
  const write = (name, value) => fs.writeFileSync(file(name), `${JSON.stringify(value)}\n`)
  const dataDir = temporaryFolder()
  // The seed signs links with it, so the site must not make its own.
  fs.writeFileSync(path.join(dataDir, 'secret'), TEST_SECRET, { mode: 0o600 })
  await import(clockAt(MOMENT))
  const { links, ...seeded } = await withDatabase({ DATA_DIR: dataDir }, seedSite)
  const site = await siteAt(new Date(), { DATA_DIR: dataDir })
  const browser = await chromium.launch(playwright.use.launchOptions)
  try {
    const held = await collectWaysIn(browser, site, seeded, links)
    held.pickedName = await collectPickedName(browser, site, links.invite)
    await expectSights(browser, site, { seeded, ...held })
    held.waiting = await collectWaiting(browser, site, seeded, held.cookies)
    const routes = await collectLinkRoutes(site, held)
    const facts = {
      ...(await collectPages(browser, site, seeded, held)),
      ...(await collectExports(site, seeded, held)),
    }
    await site.stop()
    packFolder(dataDir, file('data.tar.br'))
    write('expected.json', await saveFiles(dataDir, seeded, file))
    await requireEverything(file('backup.json.gz'))
    await saveOnServer(dataDir, file('backup.json.gz'), file('server.sql.gz'))
    await site.start()
    write('facts.json', { ...facts, cardsAfter: await collectCardsAfter(browser, site, seeded, held) })
    write('held.json', { moment: OPENED_AT, secret: TEST_SECRET, password: PASSWORD, seeded, ...held })
    write('interface.json', { ...(await collectCommandLine(path.join(dataDir, 'sheet.csv'))), routes })
  } finally {
    await browser.close()
    await site.destroy()
    fs.rmSync(dataDir, { recursive: true })
  }
}
