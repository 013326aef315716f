import { measureFolder, measureLargeSite, measureMemory } from './limits'
import { measureRush } from './rush'

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

const MEASURES = {
  folder: measureFolder,
  peakMb: measureMemory,
  largeSite: measureLargeSite,
  rush: measureRush,
}
const named = Object.keys(MEASURES).filter((name) => process.argv.includes(name))

const figures = {}
for (const name of named.length > 0 ? named : Object.keys(MEASURES)) figures[name] = await MEASURES[name]()
console.log(JSON.stringify(figures))
process.exit(0)
