import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { freePort } from '@/scripts/free-port'
import { temporaryFolder } from './site'

const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`])

/** A real S3 server, SeaweedFS, on loopback and with its telemetry off. It checks every signature. */
export async function startS3() {
  const folder = temporaryFolder()
  const keys = { accessKeyId: 'head-table-tests', secretAccessKey: randomBytes(20).toString('base64') }
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }]
  const config = path.join(folder, 's3.json')
  fs.writeFileSync(
    config,
    JSON.stringify({ identities: [{ name: 'tests', credentials, actions: ['Admin'] }] }),
  )
  const ports = {}
  for (const name of PORTS) ports[name] = await freePort()
  const options = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 100,
    'filer.localSocket': path.join(folder, 'filer.sock'),
    s3: true,
    's3.config': config,
    's3.port.iceberg': 0,
    's3.localSocket': path.join(folder, 's3.sock'),
  }
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`)
  const server = spawn('weed', ['server', ...flags], { cwd: folder, stdio: 'ignore' })
  await once(server, 'spawn').catch(() => {
    throw new Error('These tests need SeaweedFS: put its `weed` on the PATH.')
  })
  const ended = once(server, 'close')
  const origin = `http://127.0.0.1:${ports['s3.port']}`
  const client = new AwsClient({ ...keys, service: 's3', retries: 0 })

  return {
    /** Waits until the server takes files. `fetch` goes to a file in the bucket, signed. */
    async newBucket(name) {
      const address = `${origin}/${name}`
      const fetch = (file, init?) => client.fetch(`${address}/${file}`, init)
      const isTaken = async () => {
        await client.fetch(address, { method: 'PUT' })
        return (await fetch('not-ours.txt', { method: 'PUT', body: 'Somebody else’s file' })).ok
      }
      while (!(await isTaken().catch(() => false))) {
        if (server.exitCode !== null) throw new Error('SeaweedFS stopped.')
        await sleep(200)
      }
      const names = async () =>
        [...(await (await client.fetch(address)).text()).matchAll(/<Key>(.*?)<\/Key>/g)].map(([, key]) => key)
      return { bucket: { address, ...keys }, fetch, names }
    },
    async stop() {
      server.kill('SIGKILL')
      await ended
      fs.rmSync(folder, { recursive: true, force: true })
    },
  }
}
