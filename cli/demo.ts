import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { type EncodedPhoto, runtime, setRuntime } from '@/lib/base/runtime/runtime'
import type { Settings } from '@/lib/base/settings/settings'
import { seedDemo } from '@/lib/features/demo/seed'
import { type Project, serve } from './serve'

/** Drawings stand in for the group's photos. */
function drawnPhotos(root: string): EncodedPhoto[] {
  const folder = path.join(root, 'public/demo-photos')
  return fs
    .readdirSync(folder)
    .map((name) => ({ jpeg: fs.readFileSync(path.join(folder, name)), width: 800, height: 600 }))
}

/** Whatever the environment says, the demo never opens a real site's data or uses its secret. */
export function demo(project: Project, settings: Settings, dev: boolean): Promise<void> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'head-table-demo-'))
  process.on('exit', () => fs.rmSync(dataDir, { recursive: true, force: true }))
  const throwaway = {
    ...settings,
    dataDir,
    databaseUrl: undefined,
    authSecret: undefined,
    resetCode: undefined,
    bucket: undefined,
    backupKey: undefined,
    openSignup: false,
    mail: undefined,
    twilio: undefined,
    warnings: [],
  }

  return serve(project, throwaway, dev, async () => {
    console.log('Rolling three seasons of dice…')
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
    setRuntime({ ...runtime(), demo: await seedDemo(timeZone, drawnPhotos(project.root)) })
    return 'This is sample data. It is thrown away when you stop.'
  })
}
