import type { SiteAddress } from '@/lib/base/settings/addresses'
import type { Settings } from '@/lib/base/settings/settings'

export type Finding = { tone: 'good' | 'warning' | 'problem'; words: string }

/** The address is known to work only if the operator has opened this page by it. */
export function checkAddress({ origin, reach }: SiteAddress, openedAt: string): Finding {
  if (reach !== 'anywhere')
    return {
      tone: 'problem',
      words: `Links go to ${origin}, which opens only ${reach === 'this-wifi' ? 'on this wifi' : 'on this computer'}.`,
    }
  if (origin !== openedAt)
    return {
      tone: 'warning',
      words: `Links go to ${origin}, but you came here by ${openedAt}. Open this page there to see that it works, or change APP_URL.`,
    }
  return origin.startsWith('https:')
    ? { tone: 'good', words: `${origin} works: you came here by it.` }
    : {
        tone: 'warning',
        words: `${origin} works, but without https anyone on the way can read it, and notifications are off.`,
      }
}

export function checkStorage(
  { databaseUrl, dataDir, platform }: Settings,
  { inContainer, onItsOwnDisk }: { inContainer: boolean; onItsOwnDisk: boolean },
): Finding {
  if (onItsOwnDisk || !(platform || inContainer))
    return {
      tone: 'good',
      words: `Your data will outlast a redeploy. It is in ${databaseUrl ? 'your Postgres server' : dataDir}.`,
    }
  const cure = `Add a disk at ${dataDir}${platform ? ` in ${platform.name}` : ''}.`
  return databaseUrl
    ? {
        tone: 'warning',
        words: `Your data is in your Postgres server, but a redeploy will lose the site’s own backups. ${cure}`,
      }
    : {
        tone: 'problem',
        words: `Everything will be lost at the next redeploy. Download a backup now. ${cure}`,
      }
}
