import journeys from '../../playwright.config.js'

const config = {
  ...journeys,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 600_000,
  fullyParallel: true,
  projects: [{ name: 'faults' }],
}

export default config
