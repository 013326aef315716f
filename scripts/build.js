// npm runs this as `prepare`: before packing, on an install from a git URL, and after an install by hand.
import { buildCli, buildSite } from './prepare.js'

buildCli()
buildSite()
