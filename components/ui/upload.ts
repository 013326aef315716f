import type { SizeLimit } from '@/lib/base/settings/file-limits'

/** Always answers with something to show: what the site said, or that it could not be reached. */
export async function upload<Answer>(
  url: string,
  body: BodyInit,
  headers?: HeadersInit,
): Promise<Answer | { error: string }> {
  try {
    return await (await fetch(url, { method: 'POST', body, headers })).json()
  } catch {
    return { error: 'The site didn’t answer. Check your connection and try again.' }
  }
}

export function tooBig(file: Blob, { bytes, refusal }: SizeLimit): { error: string } | null {
  return file.size > bytes ? { error: refusal } : null
}
