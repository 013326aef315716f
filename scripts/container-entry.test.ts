import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { afterAll, expect, test } from 'vitest'
import { temporaryFolder } from '@/testing/site'

const root = temporaryFolder()
afterAll(() => fs.rmSync(root, { recursive: true }))

test.runIf(process.platform === 'linux' && process.getuid() === 0)(
  'the container takes over a folder that belongs to root, and runs the command as its own user',
  () => {
    fs.chmodSync(root, 0o755)
    for (const folder of ['bin', 'sbin', 'data', 'data/backups']) fs.mkdirSync(`${root}/${folder}`)
    fs.copyFileSync('deploy/entry.sh', `${root}/sbin/head-table`)
    const command = '#!/bin/sh -e\ntouch "$DATA_DIR/lock" "$DATA_DIR/backups/new"\necho "$(id -un) $1"'
    fs.writeFileSync(`${root}/bin/head-table`, command, { mode: 0o755 })
    fs.writeFileSync(`${root}/outside`, '')
    fs.symlinkSync(`${root}/outside`, `${root}/data/link`)

    const env = { PATH: process.env.PATH, DATA_DIR: `${root}/data`, SITE_USER: 'nobody' }
    expect(`${execFileSync('sh', [`${root}/sbin/head-table`, 'two words'], { env })}`).toBe(
      'nobody two words\n',
    )
    expect(fs.statSync(`${root}/outside`).uid).toBe(0)
  },
)
