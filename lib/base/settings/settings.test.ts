import { expect, test } from 'vitest'
import { addressToShare } from './addresses'
import { readSettings } from './settings'

test('empty settings take their defaults', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    port: 3000,
    databaseUrl: undefined,
    openSignup: false,
  })
})

test.for([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://me:hunter2@db/x'],
  ['APP_URL', 'bunco.example.org'],
  ['APP_URL', 'https://example.org/bunco'],
  ['OPEN_SIGNUP', 'maybe'],
  ['AUTH_SECRET', 'hunter2'],
  ['BACKUP_BUCKET_URL', 'https://me:hunter2@s3.example.org/bunco'],
  ['BACKUP_BUCKET_URL', 'https://s3.example.org/hunter2'],
  ['BACKUP_KEY', 'hunter2'],
  ['SMTP_URL', 'https://me:hunter2@mail.example.org'],
  ['SMTP_URL', 'smtp://me:hunter2/#@mail.example.org:port'],
])('%s=%s is refused by name, without repeating the value', ([name, value]) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2)[^\\n]*$`))
})

const WIFI = {
  docker0: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
  en0: [{ family: 'IPv4', internal: false, address: '192.168.1.20' }],
}

test.for([
  [{}, 'http://localhost:3000', 'http://192.168.1.20:3000', 'this-wifi'],
  [{}, 'http://[::1]:3000', 'http://192.168.1.20:3000', 'this-wifi'],
  [{}, 'http://laptop.local:3000', 'http://laptop.local:3000', 'this-wifi'],
  [{}, 'https://bunco.example.org', 'https://bunco.example.org', 'anywhere'],
  [
    { APP_URL: 'https://bunco.example.org/' },
    'http://localhost:3000',
    'https://bunco.example.org',
    'anywhere',
  ],
  [{ HOST: 'localhost' }, 'http://localhost:3000', 'http://127.0.0.1:3000', 'this-computer'],
])('with %j, a link made at %s says %s', ([environment, requestOrigin, origin, reach]) => {
  expect(addressToShare(readSettings(environment), requestOrigin, WIFI)).toEqual({ origin, reach })
})

test.for([
  [{ SMTP_URL: 'smtp://me:hunter2@mail.example.org' }, /^$/],
  [{ SMTP_URL: 'smtp://me:hunter2%2540%@mail.example.org' }, /^$/],
  [{ SMTP_URL: 'smtp://me:hunter2%2540@mail.example.org' }, /^$/],
  [{ SMTP_URL: 'smtp://me:hunter2%40@mail.example.org' }, /write it as %25/],
  [{ MAIL_FROM: 'a@example.org b@example.org' }, /^No mail will go out/],
  [{ TWILIO_ACCOUNT_SID: 'AC1' }, /^Texts are off/],
  [{ TWILIO_ACCOUNT_SID: 'AC1', TWILIO_AUTH_TOKEN: 'hunter2', TWILIO_FROM: '312-555-0100' }, /^Set APP_URL/],
])('%j starts, with the warning %s', ([environment, warning]) => {
  const warnings = readSettings({ MAIL_FROM: 'a@example.org', ...environment }).warnings.join()
  expect(warnings).toMatch(warning)
  expect(warnings).not.toContain('hunter2')
})

test.for([
  [
    'postgresql://me:pa/ss#1@db:5432/x?sslmode=require',
    'postgresql://me:pa%2Fss%231@db:5432/x?sslmode=require',
  ],
  ['postgres://me:pa%2Fss@db/x', 'postgres://me:pa%2Fss@db/x'],
  ['postgres:///x?host=/sql/a:b&user=me@c', 'postgres:///x?host=/sql/a:b&user=me@c'],
  ['postgres://me@db:5432/x?options=a@b', 'postgres://me@db:5432/x?options=a@b'],
])('a database’s password is taken as it was pasted, in %s', ([typed, databaseUrl]) => {
  expect(readSettings({ DATABASE_URL: typed })).toMatchObject({ databaseUrl })
})
