import { expect, test } from 'vitest'
import { CLIENT_HEADER } from '@/lib/base/runtime/runtime'
import { setSecurityHeaders } from './headers'

function countedAs(remoteAddress: string): string {
  const request = { headers: {}, socket: { remoteAddress }, url: '/' }
  setSecurityHeaders(request, { setHeader() {} }, { dev: false, trustProxy: false, platform: undefined })
  return request.headers[CLIENT_HEADER]
}

test.for([
  ['2001:db8:1:2:a:b:c:d', '2001:db8:1:2::5', true],
  ['2001:db8::a:b:c:d', '2001:db8::e:b:c:d', true],
  ['2001:db8:1::5', '2001:db8:1:0:a:b:c:d', true],
  ['2001:db8::1:a:b:c:d', '2001:db8::1:a:b:c', false],
  ['2001:db8:1:2::5', '2001:db8:1:3::5', false],
  ['::ffff:192.0.2.1', '192.0.2.1', true],
  ['192.0.2.1', '192.0.2.2', false],
])('%s and %s count as one household: %s', ([one, other, isSame]) => {
  expect(countedAs(one) === countedAs(other)).toBe(isSame)
})
