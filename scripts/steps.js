import { spawnSync } from 'node:child_process'
import { ROOT } from './prepare.js'

/**
 * Runs every step even when one fails, so that one run shows all that is wrong.
 * @param {Record<string, string[]>} steps Arguments for Node, by the step's name.
 * @returns {void}
 */
export function runSteps(steps) {
  const failed = Object.entries(steps).filter(([name, args]) => {
    console.log(`\n== ${name}`)
    return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status !== 0
  })
  if (failed.length === 0) return
  console.error(`\nFailed: ${failed.map(([name]) => name).join(', ')}`)
  process.exitCode = 1
}
