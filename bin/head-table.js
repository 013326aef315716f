#!/usr/bin/env node
import { buildCli, buildSite, install, ROOT } from '../scripts/prepare.js'

install()
buildCli()
const { main } = await import('../dist/cli.js')
await main({ root: ROOT, buildSite })
