#!/usr/bin/env node
import { buildCli, buildSite, install, IS_CHECKOUT, ROOT } from '../scripts/prepare.js'

if (IS_CHECKOUT) {
  install()
  buildCli()
}
const { main } = await import('../dist/cli.js')
await main({ root: ROOT, buildSite: IS_CHECKOUT ? buildSite : undefined })
