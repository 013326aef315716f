import { inDatabase, run, urlOf } from './databases'
import { measureTaps, seedForTaps } from './feel'
import { startSite } from './sites'

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

await run('postgres', 'CREATE DATABASE taps')
const seeded = await inDatabase('taps', seedForTaps)
console.log(
  JSON.stringify(await measureTaps(await startSite('start', { databaseUrl: urlOf('taps') }), seeded)),
)
process.exit(0)
