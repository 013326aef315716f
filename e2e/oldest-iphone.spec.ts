import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { missingIn, missingInScript, missingInStyles } from '@/scripts/oldest-iphone'

/** Newer than iOS 15.4, with why each does no harm there. */
const HARMLESS = {
  'Navigator.audioSession': 'offered only where it exists',
  'Navigator.vibrate': 'called only where it exists',
  'Navigator.userActivation': 'without it, sound starts with the next tap',
  'Navigator.wakeLock': 'without it, the screen dims as usual',
  'Notification.permission': 'read only where there has been a push subscription',
  'Notification.requestPermission': 'offered only where there is a PushManager',
  'Navigator.connection': 'React tests for it',
  '.startViewTransition()': 'React catches its absence',
  'Window.navigation': 'Next tests for it',
  'URL.canParse': 'Next adds it',
  'Intl.DurationFormat': 'the Temporal polyfill tests for it',
  'Uint8Array.fromBase64': 'named and never called',
  '@property': 'Tailwind gives the same defaults another way',
  '@container': 'only rearranges rows for very large text',
  'container-type': 'goes with @container',
  'the unit cqw': 'only inside @container',
  'the unit lh': 'only the least height of an empty date, whose field has its own',
  'content-visibility': 'only makes the page quicker',
  'contain-intrinsic-block-size': 'goes with content-visibility',
  'text-wrap': 'only evens out headings',
  resize: 'only a handle on text boxes',
  '@page': 'printing has the usual margins',
}

test('the built site uses nothing that iOS 15.4 lacks, except where that is harmless', () => {
  // Only a browser with no modules at all loads these.
  const { polyfillFiles } = JSON.parse(fs.readFileSync('.next/build-manifest.json', 'utf8'))
  const found = {
    ...missingIn('public'),
    ...missingIn(
      '.next/static/chunks',
      polyfillFiles.map((file) => path.basename(file)),
    ),
  }
  expect(Object.keys(found).sort(), JSON.stringify(found)).toEqual(Object.keys(HARMLESS).sort())
})

test('each kind of newer feature is found', () => {
  const script =
    'class A { static {} }; /(?<=a)b/; x.toSorted(); AbortSignal.timeout(1); new OffscreenCanvas(); x.findLast()'
  expect(missingInScript(script).sort()).toEqual([
    '.toSorted()',
    'AbortSignal.timeout',
    'OffscreenCanvas',
    'a class static block',
    'a regex lookbehind',
  ])
  expect(missingInScript('/a/v')).toEqual([expect.stringContaining('syntax from after 2022')])
  const styles =
    '@media (width>=1px){a{color:color-mix(in srgb,red,blue);b{field-sizing:content}}} a:has(b){top:1dvh}'
  expect(missingInStyles(styles).sort()).toEqual([
    'a media range',
    'a nested rule',
    'color-mix()',
    'field-sizing',
  ])
})
