import { defineConfig } from '@playwright/test'
import { findLightBrowser } from './scripts/browser.js'
import './testing/clock.js'

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findLightBrowser(),
      // A made-up name is not a secure origin, so the pages get no more than a phone does on plain-http wifi.
      args: ['--host-resolver-rules=MAP bunco.test 127.0.0.1', '--no-proxy-server'],
    },
  },
  projects: [
    { name: 'embedded', testIgnore: ['faults/**', 'engines/**'] },
    // Every journey checks that a keyboard reaches its controls. These two are also made on a laptop by keys alone,
    // and on a Postgres server where there is one.
    { name: 'keyboard', testMatch: ['first-night.spec.ts', 'season.spec.ts'] },
    ...(process.env.TEST_DATABASE_URL ? [{ name: 'server', testMatch: 'releases.spec.ts' }] : []),
  ],
})
