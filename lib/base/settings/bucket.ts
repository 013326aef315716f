/** An S3-compatible bucket. With no region, it is read from the address where that can be done. */
export type Bucket = { address: string; accessKeyId: string; secretAccessKey: string; region?: string }

export const REGION = /^[a-z0-9-]{1,40}$/

/** The bucket's name is either in the host or the only part of the path. Services often show it with no `https://`. */
export function bucketAddress(typed: string): string | undefined {
  const whole = typed.includes('://') ? typed.trim() : `https://${typed.trim()}`
  if (!URL.canParse(whole)) return undefined
  const { protocol, origin, pathname, href } = new URL(whole)
  const isBucket =
    /^https?:$/.test(protocol) && href === origin + pathname && /^\/([\w.-]+\/?)?$/.test(pathname)
  return isBucket ? href.replace(/\/$/, '') : undefined
}
