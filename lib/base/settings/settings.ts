import path from 'node:path'
import addressparser from 'mailer/lib/addressparser'
import { z } from 'zod'
import { Fatal } from '@/lib/base/errors/fatal'
import { toE164 } from '@/lib/base/text/phone-numbers'
import { type Bucket, bucketAddress, REGION } from './bucket'
import { type Platform, platformIn } from './platforms'
import { hasDoubtfulEscape, serverUrl } from './server-url'

/** Docker's `--env-file` passes on the quotes around a value, and the mailer refuses a sender in quotes. */
function withoutOuterQuotes(sender: string): string {
  return sender.trim().replace(/^(["'])((?:(?!\1).)*)\1$/, '$2')
}

function isSender(sender: string): boolean {
  return addressparser(sender, { flatten: true }).some(({ address }) => address !== '')
}

const onOrOff = z.stringbool('must be true or false').default(false)
const BAD_PORT = 'must be a number from 1 to 65535'
const BAD_BUCKET_ADDRESS = 'must look like https://s3.example.org/bucket'
const BAD_ADDRESS = 'must be the site’s address with no path, such as https://bunco.example.org'

const environmentSchema = z
  .object({
    PORT: z.coerce.number(BAD_PORT).int(BAD_PORT).min(1, BAD_PORT).max(65535, BAD_PORT).default(3000),
    HOST: z.string().optional(),
    DATA_DIR: z.string().default('data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must look like postgresql://user:password@host:5432/database')
      .transform(serverUrl)
      .optional(),
    AUTH_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
    APP_URL: z
      .url({ protocol: /^https?$/, error: BAD_ADDRESS, abort: true })
      .refine((address) => new URL(address).href === `${new URL(address).origin}/`, BAD_ADDRESS)
      .optional(),
    TRUST_PROXY: onOrOff,
    OPEN_SIGNUP: onOrOff,
    SETUP_CODE: z.string().trim().optional(),
    RESET_CODE: z.string().trim().optional(),
    BACKUP_BUCKET_URL: z.string().transform(bucketAddress).pipe(z.string(BAD_BUCKET_ADDRESS)).optional(),
    BACKUP_ACCESS_KEY_ID: z.string().trim().optional(),
    BACKUP_SECRET_ACCESS_KEY: z.string().trim().optional(),
    BACKUP_REGION: z.string().trim().regex(REGION, 'must look like us-east-1').optional(),
    BACKUP_KEY: z
      .string()
      .trim()
      .regex(/^AGE-SECRET-KEY-1[0-9A-Z]{58}$/, 'must be a key from age-keygen, starting AGE-SECRET-KEY-1')
      .optional(),
    // Other programs use this name too, so a value that means nothing here is passed over.
    LOG_LEVEL: z.enum(['info', 'warn', 'error']).catch('warn'),
    SMTP_URL: z
      .string()
      .transform(serverUrl)
      .pipe(z.url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host:465' }))
      .optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\r\n]*\S@\S+$/, 'must be an e-mail address')
      .transform(withoutOuterQuotes)
      .optional(),
    TWILIO_ACCOUNT_SID: z.string().trim().optional(),
    TWILIO_AUTH_TOKEN: z.string().trim().optional(),
    TWILIO_FROM: z.string().optional(),
  })
  .refine(({ SMTP_URL, MAIL_FROM }) => !SMTP_URL || MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'must be set along with SMTP_URL',
  })

export type Settings = {
  port: number
  /** Undefined for all interfaces. */
  host: string | undefined
  dataDir: string
  databaseUrl: string | undefined
  authSecret: string | undefined
  appUrl: string | undefined
  trustProxy: boolean
  platform: Platform | undefined
  openSignup: boolean
  setUpCode: string | undefined
  resetCode: string | undefined
  /** These two override what the operator has set on her page. */
  bucket: Bucket | undefined
  backupKey: string | undefined
  logLevel: Environment['LOG_LEVEL']
  /** Undefined when the site sends no mail. */
  mail: { url: string; from: string } | undefined
  /** Undefined when the site sends no texts. `from` is in E.164. */
  twilio: { accountSid: string; authToken: string; from: string } | undefined
  /** About settings that work, but probably not as they were meant to. */
  warnings: string[]
}

type Environment = z.infer<typeof environmentSchema>

function bucketIn({
  BACKUP_BUCKET_URL: address,
  BACKUP_ACCESS_KEY_ID: accessKeyId,
  BACKUP_SECRET_ACCESS_KEY: secretAccessKey,
  BACKUP_REGION: region,
}: Environment): Bucket | undefined {
  if (address && accessKeyId && secretAccessKey) return { address, accessKeyId, secretAccessKey, region }
  if (address || accessKeyId || secretAccessKey)
    throw new Fatal(
      'BACKUP_BUCKET_URL must be set together with BACKUP_ACCESS_KEY_ID and BACKUP_SECRET_ACCESS_KEY.',
    )
}

function twilioIn({
  TWILIO_ACCOUNT_SID: accountSid,
  TWILIO_AUTH_TOKEN: authToken,
  TWILIO_FROM,
}: Environment): Settings['twilio'] {
  if (!accountSid || !authToken || !TWILIO_FROM) return undefined
  const from = toE164(TWILIO_FROM)
  if (!from) throw new Fatal('TWILIO_FROM must be a phone number, such as +13125550100.')
  return { accountSid, authToken, from }
}

function warningsAbout(given: Environment, typedMailUrl = ''): string[] {
  const hasSomeOfTwilio = Object.keys(given).some((name) => name.startsWith('TWILIO_'))
  return [
    hasSomeOfTwilio &&
      !twilioIn(given) &&
      'Texts are off: they need all of TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM.',
    twilioIn(given) &&
      !given.APP_URL &&
      'Set APP_URL, or the links in texts will not open and Twilio cannot report back.',
    hasDoubtfulEscape(typedMailUrl) &&
      'In SMTP_URL’s password, a % with two digits or letters after it is read as one escaped character. If the % is part of the password, write it as %25.',
    given.MAIL_FROM &&
      !isSender(given.MAIL_FROM) &&
      'No mail will go out until MAIL_FROM looks like Our Bunco <bunco@example.org>.',
  ].flatMap((warning) => warning || [])
}

/** A setting that is empty counts as not set. A refusal never repeats the value, which may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()))
  const platform = platformIn(given)
  const { data, error } = environmentSchema.safeParse({ APP_URL: platform?.origin, ...given })
  if (error)
    throw new Fatal(`${error.issues.map(({ path, message }) => `${path.join()} ${message}`).join('; ')}.`)
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: path.resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    authSecret: data.AUTH_SECRET,
    appUrl: data.APP_URL && new URL(data.APP_URL).origin,
    trustProxy: data.TRUST_PROXY,
    platform,
    openSignup: data.OPEN_SIGNUP,
    setUpCode: data.SETUP_CODE,
    resetCode: data.RESET_CODE,
    bucket: bucketIn(data),
    backupKey: data.BACKUP_KEY,
    logLevel: data.LOG_LEVEL,
    mail: data.SMTP_URL && data.MAIL_FROM ? { url: data.SMTP_URL, from: data.MAIL_FROM } : undefined,
    twilio: twilioIn(data),
    warnings: warningsAbout(data, given.SMTP_URL),
  }
}
