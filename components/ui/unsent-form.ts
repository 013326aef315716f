// After an upgrade, the actions that an open page knows are gone. What she sent is kept in the tab while the page
// loads again, and the same form of the new page then sends it. It is kept in the same way while the site asks a
// question, and is only put back if she returns without saying yes.

const KEY = 'head-table:unsent-form'
const KEPT_FOR_MS = { send: 120_000, refill: 3_600_000 }

type Purpose = keyof typeof KEPT_FOR_MS

type Unsent = {
  page: string
  ids: string
  button: string
  entries: [string, string][]
  at: number
  purpose?: Purpose
}

const isPassword = (name: string): boolean => /password/i.test(name)

/** What a form is about, such as its night and its player. */
function idsOf(form: HTMLFormElement): string {
  return [...form.querySelectorAll<HTMLInputElement>('input[type=hidden][name$=Id]')]
    .map(({ name, value }) => `${name}=${value}`)
    .sort()
    .join()
}

function buttonsOf(form: HTMLFormElement): HTMLButtonElement[] {
  return [...form.elements].filter(
    (element): element is HTMLButtonElement =>
      element instanceof HTMLButtonElement && element.type === 'submit',
  )
}

function labelOf(button: HTMLElement | null | undefined): string {
  return button?.getAttribute('aria-label') ?? button?.textContent ?? ''
}

/** False where the browser will keep nothing, and a reload would lose her typing. A password is never kept. */
export function keepUnsent(
  form: HTMLFormElement,
  data: FormData,
  submitter: HTMLElement | null,
  purpose: Purpose,
): boolean {
  const entries = [...data].flatMap(([name, value]): Unsent['entries'] =>
    typeof value === 'string' && !name.startsWith('$') ? [[name, isPassword(name) ? '' : value]] : [],
  )
  const button = labelOf(submitter ?? buttonsOf(form)[0])
  try {
    const unsent: Unsent = {
      page: location.pathname,
      ids: idsOf(form),
      button,
      entries,
      at: Date.now(),
      purpose,
    }
    sessionStorage.setItem(KEY, JSON.stringify(unsent))
    return true
  } catch {
    return false
  }
}

/** Through the element's own setter and an event, so that a field whose value React holds hears of it. */
function retype(form: HTMLFormElement, data: FormData): void {
  for (const field of form.querySelectorAll<HTMLInputElement>(
    'input[name]:not([type=hidden], [type=file]), select[name], textarea[name]',
  )) {
    const typed = data.getAll(field.name)
    if (field.type === 'checkbox' || field.type === 'radio') {
      if (field.checked !== typed.includes(field.value)) field.click()
    } else if (typed.length > 0) {
      Reflect.set(Object.getPrototypeOf(field), 'value', typed[0], field)
      field.dispatchEvent(new Event(field.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }))
    }
  }
}

export function forgetUnsent(): void {
  try {
    sessionStorage.removeItem(KEY)
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

function readUnsent(): Unsent | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null')
  } catch {
    return null
  }
}

/** If this is the form that was being sent, puts her typing back in it and answers with what to send. */
export function takeUnsent(
  form: HTMLFormElement,
): { data: FormData; needsPassword: boolean; purpose: Purpose } | null {
  const unsent = readUnsent()
  const purpose = unsent?.purpose ?? 'send'
  if (!unsent || unsent.page !== location.pathname || Date.now() - unsent.at > KEPT_FOR_MS[purpose])
    return null
  if (unsent.ids !== idsOf(form) || !buttonsOf(form).some((button) => labelOf(button) === unsent.button))
    return null
  sessionStorage.removeItem(KEY)
  const data = new FormData()
  for (const [name, value] of unsent.entries) data.append(name, value)
  retype(form, data)
  for (let fold = form.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true
  form.scrollIntoView({ block: 'nearest' })
  return { data, purpose, needsPassword: unsent.entries.some(([name]) => isPassword(name)) }
}
