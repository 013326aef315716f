import fs from 'node:fs'
import { LIMITS, MB } from '@/lib/base/settings/limits'
import { groupPath } from '@/lib/web/paths'
import { callAction } from '@/testing/actions'
import { withDatabase } from '@/testing/direct'
import { startS3 } from '@/testing/s3'
import { temporaryFolder } from '@/testing/site'
import { groupWithPhotos, makeLoneOperator, seedJobs, send } from './limit-jobs'
import { startSite } from './sites'
import { timed } from './timing'

/** With its backup and the next one, a site with this many full albums fills a disk of 1 GB. */
const ALBUMS_ON_A_DISK = 9

function noted(peaks, name, site) {
  peaks[name] = Math.round(site.takePeakMb())
  console.error(`${name}: ${peaks[name]} MB, then ${Math.round(site.rssMb())}`)
}

/** Peak megabytes during each job, one after another in one process, and then during all of them at once. */
export async function measureMemory() {
  const dataDir = temporaryFolder()
  const { jobs, home, cookie } = await withDatabase({ DATA_DIR: dataDir }, () => seedJobs(2))
  const [site, peaks] = [await startSite('start', { dataDir }), {}]
  for (let visit = 0; visit < 20; visit++)
    await timed(site.url + home + ['', '/standings', '/nights', '/more'][visit % 4], cookie)
  noted(peaks, 'pagesAlone', site)
  for (const [name, job] of Object.entries(jobs)) {
    await job(site.url)
    noted(peaks, name, site)
  }
  await Promise.all(Object.values(jobs).map((job) => job(site.url)))
  noted(peaks, 'allAtOnce', site)
  // Stopping in good order would make another backup, which takes longer than most of the jobs.
  await site.stop('SIGKILL')
  return peaks
}

function seedAlbums(dataDir, sizes) {
  return withDatabase({ DATA_DIR: dataDir }, async () => {
    const groups = []
    for (const megabytes of sizes) groups.push(await groupWithPhotos(megabytes))
    return { home: groupPath(groups[0].id), cookie: await makeLoneOperator(groups[0]) }
  })
}

/** The largest site for the recommended disk goes to a bucket, is downloaded, and is restored on a new site's first page. */
export async function measureLargeSite() {
  const [dataDir, newDir, s3, figures] = [temporaryFolder(), temporaryFolder(), await startS3(), {}]
  process.on('exit', () => void s3.stop())
  const { bucket } = await s3.newBucket('large')
  const { home, cookie } = await seedAlbums(dataDir, Array(ALBUMS_ON_A_DISK).fill(LIMITS.photosOfGroupMb))
  const lost = await startSite('start', { dataDir })
  const fields = Object.fromEntries(Object.entries(bucket).map(([name, value]) => [`bucket.${name}`, value]))
  const { ok, said } = await callAction(lost.url, 'connectBucket', fields, { cookie })
  if (!ok) throw new Error(said)
  noted(figures, 'bucketPeakMb', lost)
  const backup = await send(`${lost.url}/api/backup`, cookie)
  noted(figures, 'downloadPeakMb', lost)
  await lost.stop('SIGKILL')

  const site = await startSite('start', { dataDir: newDir, isEmpty: true })
  const [started, onDisk] = [performance.now(), []]
  const watching = setInterval(() => onDisk.push(megabytesIn(newDir)), 200)
  await send(`${site.url}${site.setUpPath}/backup`, '', backup).finally(() => clearInterval(watching))
  const restoreSeconds = Math.round((performance.now() - started) / 1000)
  await send(site.url + home, cookie)
  noted(figures, 'restorePeakMb', site)
  await site.stop('SIGKILL')
  return {
    ...figures,
    backupMb: Math.round(backup.size / MB),
    restoreDiskMb: Math.max(...onDisk),
    restoreSeconds,
  }
}

function megabytesIn(folder) {
  const sizes = fs
    .readdirSync(folder, { recursive: true })
    .map((name) => fs.statSync(`${folder}/${name}`, { throwIfNoEntry: false })?.size ?? 0)
  return Math.round(sizes.reduce((sum, size) => sum + size) / MB)
}

/** The database's folder while the site runs, before and after a 10 MB group is restored and deleted seven times. */
export async function measureFolder() {
  const dataDir = temporaryFolder()
  const { home, cookie } = await seedAlbums(dataDir, [10])
  const { url, stop } = await startSite('start', { dataDir })
  const archive = await send(`${url}${home}/export/archive.json`, cookie)
  const { name } = JSON.parse(await archive.text()).tables.Group[0]
  const sizes = () => ({
    tablesMb: megabytesIn(`${dataDir}/postgres/base`),
    logMb: megabytesIn(`${dataDir}/postgres/pg_wal`),
  })
  const before = sizes()
  for (let time = 0; time < 7; time++) {
    const { groupId } = JSON.parse(await (await send(`${url}/api/archive`, cookie, archive)).text())
    const { ok, said } = await callAction(url, 'deleteThisGroup', { groupId, name }, { cookie })
    if (!ok) throw new Error(said)
  }
  let longestWaitMs = 0
  for (const until = performance.now() + 15_000; performance.now() < until;)
    longestWaitMs = Math.max(longestWaitMs, Math.round(await timed(`${url}${home}/more`, cookie)))
  const after = sizes()
  await stop()
  return { before, after, longestWaitMs }
}
