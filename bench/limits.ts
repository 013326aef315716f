import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import sharp from 'sharp'
import { db } from '@/lib/base/db/client'
import { LIMITS, MB } from '@/lib/base/settings/limits'
import { addDays } from '@/lib/bunco/dates'
import { groupPath } from '@/lib/web/paths'
import { callAction } from '@/testing/actions'
import { cookieFor, withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { temporaryFolder } from '@/testing/site'
import { startSite } from './sites'
import { timed } from './timing'

// The largest jobs that the limits allow, on the embedded database, which is what a small host runs.

const PHOTO_BYTES = 200 * 1024
/** With 400 players each, the most that one import takes. */
const NIGHTS = 124
const PHOTOS_AT_ONCE = 4

const organizerOf = async ({ id, grants }) => ({ path: groupPath(id), cookie: await cookieFor(grants.Olive) })

async function groupWithPhotos(megabytes) {
  const group = await makeGroup()
  for (let back = 1; (back + 1) * PHOTO_BYTES < megabytes * MB; back++) {
    const { id: nightId } = await group.addNight(group.inDays(-back))
    const jpeg = Buffer.concat([Buffer.from('ffd8ff', 'hex'), randomBytes(PHOTO_BYTES)])
    await db().photo.create({ data: { groupId: group.id, nightId, jpeg, width: 1200, height: 900 } })
  }
  return organizerOf(group)
}

async function seed() {
  const [party, nightIds] = [await makeGroup(), []]
  while (nightIds.length < PHOTOS_AT_ONCE)
    nightIds.push((await party.addNight(party.inDays(-1 - nightIds.length))).id)
  return {
    album: await groupWithPhotos(LIMITS.photosOfGroupMb),
    crowd: await organizerOf(await makeGroup()),
    party: { ...(await organizerOf(party)), nightIds },
  }
}

async function send(url, { cookie }, body) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { cookie, origin: new URL(url).origin },
    body,
  })
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`)
  return response.blob()
}

function crowdsCards() {
  const rows = Array.from({ length: NIGHTS * LIMITS.playersAtNight }, (_, index) => {
    const [night, player] = [Math.floor(index / LIMITS.playersAtNight), index % LIMITS.playersAtNight]
    const wins = (night * 7 + player * 5) % 19
    return `${addDays('2020-01-01', 7 * night)},Player ${player},${wins},${18 - wins},${index % 4}`
  })
  const body = new FormData()
  body.set('options', '{"kind": "results", "confirmed": true}')
  body.set('file', new Blob([['Date,Name,Wins,Losses,Buncos', ...rows].join('\n')]))
  return body
}

/** Progressive and with all its colour, so that the whole of it is held while it is read. */
function largestPhoto() {
  return sharp({ create: { width: 6000, height: 4000, channels: 3, background: '#b01e4f' } })
    .jpeg({ progressive: true, chromaSubsampling: '4:4:4' })
    .toBuffer()
}

/** Peak megabytes for each job, on a site that was started for it and has served some pages. */
export async function measureMemory() {
  const dataDir = temporaryFolder()
  const { album, crowd, party } = await withDatabase({ DATA_DIR: dataDir }, seed)
  const [photo, archives] = [await largestPhoto(), {}]
  const jobs = {
    pagesAlone: () => {},
    photos: (url) =>
      Promise.all(
        party.nightIds.map((id) => send(`${url}/api${party.path}/nights/${id}/photo`, party, photo)),
      ),
    albumArchive: async (url) =>
      (archives.album = await send(`${url}${album.path}/export/archive.json`, album)),
    albumRestore: (url) => send(`${url}/api/archive`, album, archives.album),
    crowdImport: (url) => send(`${url}/api${crowd.path}/import`, crowd, crowdsCards()),
    crowdWorkbook: (url) => send(`${url}${crowd.path}/export/workbook.xlsx`, crowd),
    crowdArchive: async (url) =>
      (archives.crowd = await send(`${url}${crowd.path}/export/archive.json`, crowd)),
    crowdRestore: (url) => send(`${url}/api/archive`, crowd, archives.crowd),
  }
  const peaks = {}
  for (const [name, job] of Object.entries(jobs)) {
    const site = await startSite('start', { dataDir })
    for (let visit = 0; visit < 20; visit++)
      await timed(site.url + party.path + ['', '/standings', '/nights', '/more'][visit % 4], party.cookie)
    await job(site.url)
    peaks[name] = Math.round(site.peakMb())
    console.error(`${name}: ${peaks[name]} MB`)
    // Stopping in good order would make another backup, which takes longer than most of the jobs.
    await site.stop('SIGKILL')
  }
  return peaks
}

function megabytesIn(folder) {
  const sizes = fs
    .readdirSync(folder, { recursive: true })
    .map((name) => fs.statSync(`${folder}/${name}`).size)
  return Math.round(sizes.reduce((sum, size) => sum + size) / MB)
}

/** The database's folder while the site runs, before and after a 10 MB group is restored and deleted seven times. */
export async function measureFolder() {
  const dataDir = temporaryFolder()
  const album = await withDatabase({ DATA_DIR: dataDir }, () => groupWithPhotos(10))
  const { url, stop } = await startSite('start', { dataDir })
  const archive = await send(`${url}${album.path}/export/archive.json`, album)
  const { name } = JSON.parse(await archive.text()).tables.Group[0]
  const sizes = () => ({
    tablesMb: megabytesIn(`${dataDir}/postgres/base`),
    logMb: megabytesIn(`${dataDir}/postgres/pg_wal`),
  })
  const before = sizes()
  for (let time = 0; time < 7; time++) {
    const { groupId } = JSON.parse(await (await send(`${url}/api/archive`, album, archive)).text())
    const { ok, said } = await callAction(url, 'deleteThisGroup', { groupId, name }, { cookie: album.cookie })
    if (!ok) throw new Error(said)
  }
  let longestWaitMs = 0
  for (const until = performance.now() + 15_000; performance.now() < until;)
    longestWaitMs = Math.max(longestWaitMs, Math.round(await timed(`${url}${album.path}/more`, album.cookie)))
  const after = sizes()
  await stop()
  return { before, after, longestWaitMs }
}
