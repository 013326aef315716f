import { defineConfig } from 'vitest/config'

const DATABASE_TESTS = '{lib,cli}/**/*.db.test.ts'
const RACE_TESTS = 'lib/**/*.race.test.ts'

const onDatabase = (name, include, globalSetup) => ({
  extends: true,
  test: { name, include, globalSetup, provide: { database: name }, setupFiles: ['testing/database.ts'] },
})

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    maxWorkers: '100%',
    // Loading the modules again would take longer than most files' tests do.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Far from UTC and from every test group's zone, so that a date taken from the server's clock shows.
    env: { TZ: 'Pacific/Kiritimati' },
    setupFiles: ['testing/time.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{lib,cli,scripts}/**/*.test.ts'],
          exclude: [DATABASE_TESTS, RACE_TESTS],
        },
      },
      onDatabase('embedded', [DATABASE_TESTS]),
      // The embedded database is one connection, so only a server can show a race.
      ...(process.env.TEST_DATABASE_URL
        ? [onDatabase('server', [DATABASE_TESTS, RACE_TESTS], 'testing/worker-databases.ts')]
        : []),
    ],
  },
})
