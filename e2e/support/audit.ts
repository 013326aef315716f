import { expect } from '@playwright/test'
import { violationsOn } from './axe'
import { brokenWords } from './broken-words'

export const SMALLEST_PHONE = {
  viewport: { width: 320, height: 640 },
  isMobile: false,
  hasTouch: false,
  reducedMotion: 'reduce',
}
const RULES = {
  light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  // Dark mode changes nothing but the colours.
  dark: ['color-contrast', 'link-in-text-block'],
}

export async function audit(page, name) {
  await page.setViewportSize(SMALLEST_PHONE.viewport)
  await page.evaluate(() => document.querySelectorAll('details').forEach((details) => (details.open = true)))
  const width = () => page.evaluate(() => document.documentElement.scrollWidth)
  expect.soft(await width(), `${name} fits 320 px`).toBe(320)
  expect.soft(await page.evaluate(brokenWords), `${name} keeps its words whole`).toEqual([])
  const doubled = await page.addStyleTag({ content: 'html { font-size: 34px !important }' })
  expect.soft(await width(), `${name} fits 320 px with text at 200%`).toBe(320)
  await page.setViewportSize({ width: 360, height: 740 })
  expect.soft(await page.evaluate(brokenWords), `${name} keeps its words whole at 200%`).toEqual([])
  await page.setViewportSize(SMALLEST_PHONE.viewport)
  await doubled.evaluate((style) => style.remove())
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    // With motion, a colour could be measured on its way from one scheme to the other.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    expect.soft(await violationsOn(page, rules), `${name} in ${colorScheme}`).toEqual([])
  }
}
