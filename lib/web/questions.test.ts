import fs from 'node:fs'
import { expect, test } from 'vitest'

test('the question page can find every form that asks, each by a name of its own', () => {
  const loaded = fs.readFileSync('app/question/actions.ts', 'utf8')
  const asking = fs
    .readdirSync('lib/features', { recursive: true })
    .filter((file) => file.endsWith('actions.ts'))
    .flatMap((file) =>
      [...fs.readFileSync(`lib/features/${file}`, 'utf8').matchAll(/asks: '([^']+)'/g)].map(([, name]) => ({
        name,
        module: `'@/lib/features/${file.replace(/\.ts$/, '')}'`,
      })),
    )
  expect(asking.length).toBeGreaterThan(20)
  expect(asking.filter(({ module }) => !loaded.includes(module))).toEqual([])
  expect(new Set(asking.map(({ name }) => name)).size).toBe(asking.length)
})
