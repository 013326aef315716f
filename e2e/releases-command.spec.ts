// The command of each earlier release, as far as it can be tried without a site.
import fs from 'node:fs'
import { expect, test } from '@playwright/test'
import { readCommandLine, run } from '@/testing/upgrade/command-line'
import { savedReleases } from '@/testing/upgrade/saved'

for (const { version, read } of savedReleases()) {
  const { flags, commands, settings, readings } = read('interface.json')

  test(`the commands, flags and settings of release ${version} are all still offered`, async () => {
    const now = await readCommandLine()
    expect.soft(now.flags).toEqual(expect.arrayContaining(flags))
    expect.soft(now.settings).toEqual(expect.arrayContaining(settings))
    for (const [name, { needs, flags: its }] of Object.entries(commands)) {
      expect.soft(now.commands[name]?.flags, name).toEqual(expect.arrayContaining(its))
      expect.soft(now.commands[name]?.needs, `the arguments that ${name} needs`).toBeLessThanOrEqual(needs)
    }
  })

  test(`\`read\` prints what it did in release ${version}`, async ({}, testInfo) => {
    const file = testInfo.outputPath('sheet.csv')
    for (const { args, text, prints } of readings) {
      fs.writeFileSync(file, text)
      expect.soft(JSON.parse(await run([...args, file])), args.join(' ')).toMatchObject(prints)
    }
  })
}
