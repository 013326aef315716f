import fs from 'node:fs'
import path from 'node:path'
import { temporaryFolder } from './site'
import { saveSite } from './upgrade/save-site'
import { RELEASES } from './upgrade/saved'

const folder = path.join(RELEASES, `version-${fs.readdirSync(RELEASES).length + 1}`)

// Made aside, so that a failure leaves no half release.
const draft = temporaryFolder()
process.on('exit', () => fs.rmSync(draft, { recursive: true }))
await saveSite((name) => path.join(draft, name))
fs.cpSync(draft, folder, { recursive: true, force: false, errorOnExist: true })
console.log(`Saved ${folder}. Add its commit to “Format versions” in docs/architecture.md.`)
