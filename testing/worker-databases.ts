// Vitest's global set-up: a database on the test server for each worker, dropped when the run ends.
import { createServerDatabase } from './server-database'

export async function setup({ provide, globalConfig }) {
  const databases = await Promise.all(Array.from({ length: globalConfig.maxWorkers }, createServerDatabase))
  provide(
    'serverUrls',
    databases.map(({ url }) => url),
  )
  return () => Promise.all(databases.map(({ drop }) => drop()))
}
