import { randomBytes } from 'node:crypto'
import sharp from 'sharp'
import { db } from '@/lib/base/db/client'
import { LIMITS, MB } from '@/lib/base/settings/limits'
import { toWorkbook } from '@/lib/base/spreadsheets/write-workbook'
import { addDays } from '@/lib/bunco/dates'
import { groupPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'

// The largest jobs that the limits allow, on the embedded database, which is what a small host runs.

const PHOTO_BYTES = 200 * 1024
/** With 400 players each, the most that one import takes. */
const NIGHTS = 124

export async function groupWithPhotos(megabytes) {
  const group = await makeGroup()
  for (let back = 1; (back + 1) * PHOTO_BYTES < megabytes * MB; back++) {
    const { id: nightId } = await group.addNight(group.inDays(-back))
    const jpeg = Buffer.concat([Buffer.from('ffd8ff', 'hex'), randomBytes(PHOTO_BYTES)])
    await db().photo.create({ data: { groupId: group.id, nightId, jpeg, width: 1200, height: 900 } })
  }
  return group
}

/** Gives her every group and the only account, so that she may restore a backup. Answers with her cookie. */
export async function makeLoneOperator({ account, grants }) {
  await db().organizer.updateMany({ data: { accountId: account.id } })
  await db().account.deleteMany({ where: { id: { not: account.id } } })
  await db().account.updateMany({ data: { isOperator: true } })
  return cookieFor(grants.Olive)
}

export async function send(url, cookie, body) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { cookie, origin: new URL(url).origin },
    body,
  })
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`)
  return response.blob()
}

/** Ten columns, which come to nearly the most cells that a file can have. */
function crowdsCards() {
  const rows = Array.from({ length: NIGHTS * LIMITS.playersAtNight }, (_, index) => {
    const [night, player] = [Math.floor(index / LIMITS.playersAtNight), index % LIMITS.playersAtNight]
    const [date, wins] = [addDays('2020-01-01', 7 * night), (night * 7 + player * 5) % 19]
    return [
      { date },
      `Player ${player}`,
      wins,
      18 - wins,
      index % 4,
      0,
      index % 3,
      0,
      200 + (index % 90),
      'member',
    ]
  })
  const headings = 'Date,Name,Wins,Losses,Buncos,Sat out,Babies,Wipe-outs,Points,Played as'.split(',')
  return toWorkbook({ cards: [headings, ...rows] })
}

function upload(options, file) {
  const body = new FormData()
  body.set('options', JSON.stringify(options))
  body.set('file', new Blob([file]))
  return body
}

/** The largest of each kind that is held whole while it is read. */
function largestPhotos() {
  const plain = (height, channels) =>
    sharp({ create: { width: 5000, height, channels, background: '#b01e4f80' } })
  const progressive = { progressive: true, chromaSubsampling: '4:4:4' }
  const photos = [
    plain(5000, 3).jpeg({ progressive: true }),
    plain(3200, 3).jpeg(progressive),
    plain(2400, 3).toColourspace('cmyk').jpeg(progressive),
    plain(5000, 4).png({ progressive: true }),
    plain(2400, 4).toColourspace('rgb16').png({ progressive: true }),
  ]
  return Promise.all(photos.map((photo) => photo.toBuffer()))
}

/** With an empty group and empty nights for each of `times` that the jobs are run. */
export async function seedJobs(times) {
  const [album, party] = [await groupWithPhotos(LIMITS.photosOfGroupMb), await makeGroup()]
  const [photos, nightIds, crowds] = [await largestPhotos(), [], []]
  while (nightIds.length < times * photos.length)
    nightIds.push((await party.addNight(party.inDays(-1 - nightIds.length))).id)
  while (crowds.length < times) crowds.push(groupPath((await makeGroup()).id))
  const [cookie, files] = [await makeLoneOperator(party), {}]
  const [[crowd], cards] = [crowds, upload({ kind: 'results', confirmed: true }, await crowdsCards())]
  const fetching = (name, path) => async (url) => (files[name] = await send(url + path, cookie))
  const sending = (name, path) => (url) => send(url + path, cookie, files[name])
  const sendPhoto = (url, photo) =>
    send(`${url}/api${groupPath(party.id)}/nights/${nightIds.pop()}/photo`, cookie, photo)
  return {
    cookie,
    home: groupPath(party.id),
    jobs: {
      photos: (url) => Promise.all(photos.map((photo) => sendPhoto(url, photo))),
      albumArchive: fetching('album', `${groupPath(album.id)}/export/archive.json`),
      albumRestore: sending('album', '/api/archive'),
      crowdImport: (url) => send(`${url}/api${crowds.shift()}/import`, cookie, cards),
      async crowdPages(url) {
        for (const page of ['', '/standings', '/hall', '/kitty', '/nights'])
          await send(url + crowd + page, cookie)
      },
      crowdWorkbook: fetching('workbook', `${crowd}/export/workbook.xlsx`),
      crowdArchive: fetching('crowd', `${crowd}/export/archive.json`),
      crowdRestore: sending('crowd', '/api/archive'),
      backup: fetching('backup', '/api/backup'),
      backupRestore: sending('backup', '/api/backup'),
    },
  }
}
