import fs from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const AXE = fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8')

/** `runOnly` names axe's tags, or its rules. Each violation comes with the first element that has it. */
export async function violationsOn(page, runOnly) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; null`)
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] })
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
  }, runOnly)
}
