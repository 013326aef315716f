import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { MINUTE_MS } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Bucket } from '@/lib/base/settings/bucket'
import { withErrorsAs } from './streams'

// The four things that we ask of a bucket. Each failure is a refusal in plain words, which never repeats what the
// other end said beyond its error code.

const ANSWER_MS = 20_000
const TRANSFER_MS = 15 * MINUTE_MS
/** Some services answer 503 as a matter of course, and mean "again". */
const TRIES = 3

const UNREACHABLE = 'The bucket couldn’t be reached. Check its address, or try again later.'
const NOT_A_BUCKET = 'There is no bucket at that address. It must have the bucket’s name in it.'
const WRONG_KEYS = 'The bucket turned down those keys. Check the key ID and the secret key.'
const WRONG_REGION = 'The bucket is in another region. Check its address, and give its region.'

const BY_CODE: Record<string, string> = {
  NoSuchBucket: NOT_A_BUCKET,
  InvalidAccessKeyId: WRONG_KEYS,
  SignatureDoesNotMatch: WRONG_KEYS,
  AccessDenied: 'The bucket turned down those keys. They must be allowed to list, read, write and delete.',
  AuthorizationHeaderMalformed: WRONG_REGION,
  PermanentRedirect: WRONG_REGION,
  RequestTimeTooSkewed: 'The bucket says that this server’s clock is wrong.',
}

function unreachable(): never {
  throw new Refusal('unreachable', UNREACHABLE)
}

async function refusalOf(response: Response): Promise<Refusal> {
  const code = /<Code>(\w{1,60})<\/Code>/.exec(await response.text().catch(unreachable))?.[1]
  if (!code) return new Refusal('unreachable', response.status >= 500 ? UNREACHABLE : NOT_A_BUCKET)
  return new Refusal('bucket-refused', BY_CODE[code] ?? `The bucket said no (${code}).`)
}

/** A redirect is never followed, so the site calls no host but the one that the operator gave. */
async function ask(
  { address, ...keys }: Bucket,
  path: string,
  init: { method: string; body?: Blob },
  withinMs: number,
): Promise<Response> {
  const client = new AwsClient({ ...keys, service: 's3' })
  const signal = AbortSignal.timeout(withinMs)
  // Unless a redirect is an error, `fetch` keeps the whole body in memory, in case it must be sent again.
  const redirects: RequestInit = init.body ? { redirect: 'error', window: null } : { redirect: 'manual' }
  for (let tries = 1; ; tries++) {
    const response = await fetch(await client.sign(address + path, init), { signal, ...redirects }).catch(
      unreachable,
    )
    if (response.ok) return response
    const refusal = await refusalOf(response)
    if (response.status < 500 || tries === TRIES) throw refusal
    await sleep(500 * tries)
  }
}

function textOf(tag: string, xml: string): string | undefined {
  return new RegExp(`<${tag}>([^<]*)</${tag}>`).exec(xml)?.[1]
}

export type StoredObject = { name: string; bytes: number }

/** In the order of their names, which are left as XML has them: ours have nothing in them that it escapes. */
export async function listObjects(bucket: Bucket, prefix: string, after = ''): Promise<StoredObject[]> {
  const query = new URLSearchParams({ 'list-type': '2', prefix, ...(after && { 'start-after': after }) })
  const xml = await (await ask(bucket, `?${query}`, { method: 'GET' }, ANSWER_MS)).text().catch(unreachable)
  if (!xml.includes('<ListBucketResult')) throw new Refusal('bucket-refused', NOT_A_BUCKET)
  const objects = xml
    .split('<Contents>')
    .slice(1)
    .map((entry) => ({ name: textOf('Key', entry) ?? '', bytes: Number(textOf('Size', entry)) }))
  const last = objects.at(-1)?.name ?? ''
  const hasMore = textOf('IsTruncated', xml) === 'true' && last > after
  return hasMore ? [...objects, ...(await listObjects(bucket, prefix, last))] : objects
}

export async function putObject(bucket: Bucket, name: string, body: Blob): Promise<void> {
  await (await ask(bucket, `/${name}`, { method: 'PUT', body }, TRANSFER_MS)).body?.cancel()
}

export async function getObject(bucket: Bucket, name: string): Promise<ReadableStream<Uint8Array>> {
  const { body } = await ask(bucket, `/${name}`, { method: 'GET' }, TRANSFER_MS)
  return withErrorsAs(() => new Refusal('unreachable', UNREACHABLE), body ?? unreachable())
}

export async function deleteObject(bucket: Bucket, name: string): Promise<void> {
  await (await ask(bucket, `/${name}`, { method: 'DELETE' }, ANSWER_MS)).body?.cancel()
}
