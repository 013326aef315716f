import { measureFolder, measureMemory } from './limits'

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

console.log(JSON.stringify({ folder: await measureFolder(), peakMb: await measureMemory() }))
process.exit(0)
