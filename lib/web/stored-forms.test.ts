import fs from 'node:fs'
import { expect, test } from 'vitest'

const sources = (...folders) =>
  folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`.replaceAll('\\', '/')),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.startsWith('components/ui/'))
    .map((file) => ({ file, text: fs.readFileSync(file, 'utf8') }))

const found = (files, pattern) =>
  files.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, name]) => name))

/**
 * How many fields in each file suggest a value for something new, or for a step that she chooses to take.
 * A field that shows what is stored does not belong here: give its `Form` the prop `stored` instead.
 */
const SUGGESTIONS = {
  'app/groups/[groupId]/nights/[nightId]/hand-over/page.tsx': 1,
  'app/site/groups/page.tsx': 1,
  'components/accounts/delete-account-form.tsx': 1,
  'components/accounts/sign-up-form.tsx': 1,
  'components/collections/collection-fields.tsx': 2,
  'components/covers/cover-choices.tsx': 1,
  'components/fundraiser/fundraiser-form.tsx': 1,
  'components/fundraiser/sign-up-page.tsx': 1,
  'components/groups/stakes-fields.tsx': 2,
  'components/groups/time-zone-field.tsx': 1,
  'components/house-rules/preset-choices.tsx': 1,
  'components/imports/preview-nights.tsx': 1,
  'components/imports/row-corrector.tsx': 1,
  'components/joining/come-in.tsx': 1,
  'components/kitty/other-money.tsx': 1,
  'components/lineup/stand-in-form.tsx': 2,
  'components/merging/merge-cards.tsx': 1,
  'components/nights/date-field.tsx': 1,
  'components/nights/night-fields.tsx': 2,
  'components/notices/own-ways.tsx': 1,
  'components/play/game-controls.tsx': 1,
  'components/play/seating-card.tsx': 1,
  'components/prizes/show-of-hands.tsx': 1,
  'components/prizes/winner-picker.tsx': 1,
  'components/roster/player-fields.tsx': 1,
  'components/schedule/pattern-fields.tsx': 4,
  'components/schedule/preparations.tsx': 1,
  'components/seasons/season-admin.tsx': 1,
  'components/seasons/season-form.tsx': 3,
  'components/subs/asking.tsx': 1,
  'components/subs/fill-a-table.tsx': 1,
}

test('no field is filled with a stored value except by its form', () => {
  const filled = sources('app', 'components')
    .map((source) => [source.file, found([source], /\b(defaultValue|defaultChecked|ticked)=/g).length])
    .filter(([, count]) => count > 0)
  expect(Object.fromEntries(filled)).toEqual(SUGGESTIONS)
})

test('whatever fills a form is what its mutation merges with', () => {
  const shown = found(sources('app', 'components'), /\sstored=\{[^}]*?(\w+)\(/g)
  const mutations = sources('lib/features').filter(({ text }) => text.includes('mergeWithStored('))
  const merged = found(mutations, /(\w+FormValues)\(/g)
  expect(shown.length).toBeGreaterThan(10)
  expect(new Set(merged)).toEqual(new Set(shown))
})
