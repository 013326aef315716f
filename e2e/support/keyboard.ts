import { expect } from '@playwright/test'

const MOST_PRESSES = 300

/** Runs in the page. Null once the control has the focus, and until then the key that leads toward it. */
function keyToward(target) {
  const control =
    target.closest('a, button, summary, input, select, textarea') ?? target.closest('label').control
  const focused = document.activeElement
  if (focused === control) return null
  const isAhead = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING
  // Radio buttons and the boxes of one card are a single stop, with arrows inside it.
  const sharesStop =
    control.type === 'radio'
      ? focused.name === control.name
      : control.tabIndex < 0 && focused.parentElement === control.parentElement
  if (sharesStop) return isAhead ? 'ArrowRight' : 'ArrowLeft'
  return isAhead ? 'Tab' : 'Shift+Tab'
}

async function moveFocusTo(control) {
  for (let presses = 0, key; (key = await control.evaluate(keyToward)); presses++) {
    if (presses > MOST_PRESSES) throw new Error(`The keyboard cannot reach ${control}`)
    await control.page().keyboard.press(key)
  }
  const isOutlined = await control.page().evaluate(() => {
    const focused = document.activeElement
    const isUnseen = focused.offsetWidth <= 1 || getComputedStyle(focused).opacity === '0'
    const { outlineStyle, outlineWidth } = getComputedStyle(isUnseen ? focused.closest('label') : focused)
    return outlineStyle === 'solid' && parseFloat(outlineWidth) >= 2
  })
  if (!isOutlined) throw new Error(`The focus cannot be seen on ${control}`)
}

/** Moves to a control with keys alone, and checks that the focus can be seen there. */
export async function tabTo(control) {
  await expect(control).toBeEnabled()
  await moveFocusTo(control)
}

export async function press(control) {
  await tabTo(control)
  const isTick = await control.evaluate((target) => target.matches('input, label, label *, [role=checkbox]'))
  await control.page().keyboard.press(isTick ? 'Space' : 'Enter')
}

const checkedPages = new WeakSet()
const reached = new Set()

/** Steps off the control and comes back by Tab, once for each control of each kind of page. */
async function confirmReachable(control) {
  const page = control.page()
  const key = `${page.url().replace(/:\d+|[0-9A-Z]{26}|[0-9a-f]{32}/g, '')} ${control}`
  if (!checkedPages.has(page) || reached.has(key)) return
  reached.add(key)
  await expect(control).toBeEnabled()
  await control.focus()
  await page.keyboard.press('Shift+Tab')
  await moveFocusTo(control)
}

/** Whatever a journey taps or fills on this page must also be within a keyboard's reach, and show the focus. */
export function checkReachByKeyboard(page) {
  checkedPages.add(page)
  const locators = Object.getPrototypeOf(page.locator('html'))
  if (locators.checksReach) return
  locators.checksReach = true
  for (const name of [
    'click',
    'tap',
    'dblclick',
    'check',
    'uncheck',
    'fill',
    'selectOption',
    'setInputFiles',
  ]) {
    const act = locators[name]
    locators[name] = async function (...values) {
      await confirmReachable(this)
      return act.apply(this, values)
    }
  }
}

/** From now on, every journey in this worker uses keys where it says to click, tap or tick. Double taps are the phones' to test. */
export function putAwayTheMouse(page) {
  const locators = Object.getPrototypeOf(page.locator('html'))
  if (locators.byKeyboard) return
  const reachedFirst = (name) => {
    const act = locators[name]
    return async function (...values) {
      await tabTo(this)
      return act.apply(this, values)
    }
  }
  const tickedTo = (wanted) =>
    async function () {
      if ((await this.isChecked()) !== wanted) await press(this)
      await expect(this).toBeChecked({ checked: wanted })
    }
  Object.assign(locators, {
    byKeyboard: true,
    ...Object.fromEntries(
      ['fill', 'selectOption', 'setInputFiles'].map((name) => [name, reachedFirst(name)]),
    ),
    ...Object.fromEntries(
      ['click', 'tap', 'dblclick'].map((name) => [
        name,
        function () {
          return press(this)
        },
      ]),
    ),
    check: tickedTo(true),
    uncheck: tickedTo(false),
  })
}
