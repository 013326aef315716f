import { measureWork } from './work'

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

console.log(JSON.stringify(await measureWork()))
process.exit(0)
