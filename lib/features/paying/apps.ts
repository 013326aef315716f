import { isEmail, isPhone } from '@/lib/base/text/contact'
import { decimalsOf, inUnits } from '@/lib/base/text/money'
import { PAY_APPS, type PayApp, type PayNames } from '@/lib/core/records/stored-json'

type Payment = { amount: string; currency: string; note: string }

type App = {
  label: string
  example: string
  /** The payee's name in the app, from however it was typed or pasted. */
  read(typed: string): string | undefined
  /** Zelle has no link, so its name is shown to be copied. */
  link?(name: string, payment: Payment): string
  /** For an app whose link opens nothing where the app is not installed. */
  website?(name: string, payment: Payment): string
  /** What the app writes before a name. */
  sign?: string
  onlyDollars: boolean
}

const reading =
  (pattern: RegExp) =>
  (typed: string): string | undefined =>
    pattern.exec(typed.replace(/^https?:\/\/|\/?([?#].*)?$/gi, ''))?.[1]

const venmoQuery = (recipients: string, { amount, note }: Payment): string =>
  `txn=pay&recipients=${recipients}&amount=${amount}&note=${encodeURIComponent(note)}&audience=private`

export const APPS: Record<PayApp, App> = {
  venmo: {
    label: 'Venmo',
    example: '@Ann-Park',
    read: reading(/^(?:(?:www\.|account\.)?venmo\.com\/(?:u\/)?)?@?([\w-]{1,30})$/i),
    link: (name, payment) => `venmo://paycharge?${venmoQuery(name, payment)}`,
    website: (name, payment) => `https://account.venmo.com/payment-link?${venmoQuery(name, payment)}`,
    sign: '@',
    onlyDollars: true,
  },
  paypal: {
    label: 'PayPal',
    example: 'paypal.me/AnnPark',
    read: reading(/^(?:(?:www\.)?paypal\.(?:me|com\/paypalme)\/)?@?([a-z\d]{1,20})$/i),
    link: (name, { amount, currency }) => `https://paypal.me/${name}/${amount}${currency}`,
    onlyDollars: false,
  },
  cashApp: {
    label: 'Cash App',
    example: '$AnnPark',
    read: reading(/^(?:(?:www\.)?cash\.(?:app|me)\/)?\$?([\w-]{1,20})$/i),
    link: (name, { amount }) => `https://cash.app/$${name}/${amount}`,
    sign: '$',
    onlyDollars: true,
  },
  zelle: {
    label: 'Zelle',
    example: '312-555-0101',
    read: (typed) => (isEmail(typed) || isPhone(typed) ? typed : undefined),
    onlyDollars: true,
  },
}

export function appsFor(currency: string): PayApp[] {
  return PAY_APPS.filter((app) => currency === 'USD' || !APPS[app].onlyDollars)
}

/** `name` and `amount` are as the payer would type them into the app. */
export type WayToPay = { label: string; name: string; amount: string; href?: string; website?: string }

export function waysToPay(names: PayNames, minorUnits: number, currency: string, note: string): WayToPay[] {
  const payment = { amount: inUnits(minorUnits, currency).toFixed(decimalsOf(currency)), currency, note }
  return appsFor(currency).flatMap((app) => {
    const [name, { label, link, website, sign = '' }] = [names[app], APPS[app]]
    if (!name) return []
    const inLink = encodeURIComponent(name)
    return {
      label,
      name: sign + name,
      amount: payment.amount,
      href: link?.(inLink, payment),
      website: website?.(inLink, payment),
    }
  })
}
