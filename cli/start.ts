import { localOrigin } from '@/lib/base/settings/addresses'
import type { Settings } from '@/lib/base/settings/settings'
import { setUpToken } from '@/lib/features/accounts/organizer-links'
import { organizerLinkPath } from '@/lib/web/paths'
import { type Project, serve } from './serve'

export function start(project: Project, settings: Settings, dev: boolean): Promise<void> {
  return serve(project, settings, dev, async () => {
    const token = await setUpToken()
    if (token === null)
      return `Your data is in ${settings.databaseUrl ? 'the database at DATABASE_URL' : settings.dataDir}.`
    if (settings.setUpCode)
      return 'Open the site and type SETUP_CODE to make the first account, or to restore a backup.'
    const link = (settings.appUrl ?? localOrigin(settings)) + organizerLinkPath(token)
    return `Open this set-up link to make the first account, or to restore a backup. It works once.\n\n  ${link}`
  })
}
