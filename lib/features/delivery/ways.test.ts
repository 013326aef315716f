import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toE164 } from '@/lib/base/text/phone-numbers'
import { isPushService } from './push-services'
import { fitToText } from './text-length'

const LINK = `https://bunco.example.org/night/${'A'.repeat(26)}_${'B'.repeat(26)}-${'c'.repeat(32)}`

test('a text keeps its link whole, in two segments of the GSM alphabet, whatever its words', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 600, size: 'max' }), (words) => {
      const text = fitToText(words, LINK)
      expect(text).toMatch(/^[\n -Z_a-z£¥èéùìòÇØøÅåÆæßÉ¡ÄÖÑÜ§¿äöñüà]{1,306}$/)
      expect(text.endsWith(LINK)).toBe(true)
    }),
    { seed: 21 },
  )
})

test('curly quotes, accents and emoji become what a text can carry', () => {
  expect(fitToText('Renée O’Neil’s “Luau” 🌺 – at Zoë’s [back]', '')).toBe(
    `Renée O'Neil's "Luau" - at Zoe's (back)`,
  )
})

test('a letter outside the alphabet is spelled with the nearest', () => {
  expect(fitToText('Łucja, Đặng and Işık', '')).toBe('Lucja, Dang and Isik')
})

test('a long text ends with a whole sentence, or else a whole word', () => {
  expect(fitToText('Come early. '.repeat(40), LINK)).toMatch(/early\. https/)
  expect(fitToText('Marguerite '.repeat(40), LINK)).toMatch(/ Marguerite\.\.\. https/)
})

test.each([
  ['(312) 555-0102', '', '+13125550102'],
  ['1.312.555.0102', '', '+13125550102'],
  ['+44 20 7946 0958', '', '+442079460958'],
  ['020 7946 0958', '+442079460000', '+442079460958'],
  ['555-0102', '', undefined],
])('%s near “%s” is %s', (typed, near, number) => expect(toE164(typed, near)).toBe(number))

test.each([
  ['https://web.push.apple.com/abc', true],
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=abc', true],
  ['http://web.push.apple.com/abc', false],
  ['https://web.push.apple.com.example.com/abc', false],
  ['https://web.push.apple.com@example.com/abc', false],
  ['https://example.com/web.push.apple.com', false],
  ['https://web.push.apple.com:8443/abc', false],
  ['nonsense', false],
])('%s is a push service: %s', (endpoint, is) => expect(isPushService(endpoint)).toBe(is))
