import { measureEmbeddedJobs } from './jobs'

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

console.log(JSON.stringify(await measureEmbeddedJobs(Number(process.argv.find(Number) ?? 100))))
process.exit(0)
