import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'

const NAMES = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou Mae Nan Opal Pat Yan Zoe'.split(' ')

export const numberOf = (name) => `+13125550${101 + NAMES.indexOf(name)}`

/** Gives each of the named people that way of being reached. */
export async function giveWays(
  group,
  services,
  { push = '', text = '', mail = '' },
  origin = 'https://bunco.example.org',
) {
  const each = (names) => names.split(' ').filter(Boolean)
  const update = (name, data) => db().player.update({ where: { id: group.ids[name] }, data })
  for (const name of each(mail)) await update(name, { email: `${name.toLowerCase()}@example.com` })
  for (const name of each(text)) await update(name, { textNumber: numberOf(name), textsAgreedAt: now() })
  for (const name of each(push))
    await db().pushSubscription.create({
      data: { ...services.newBrowser(name), groupId: group.id, playerId: group.ids[name], origin },
    })
}

/** Takes all that has arrived since the last call, by any way, in order of name. */
export function takeArrived({ smtp, services }) {
  const called = (isHers) => NAMES.find(isHers)
  return [
    ...services.pushes
      .splice(0)
      .map(({ to, body, navigate }) => ({ to, way: 'push', text: `${body} ${navigate}` })),
    ...services.texts.splice(0).map(({ to, body, reportTo }) => ({
      to: called((name) => numberOf(name) === to),
      way: 'text',
      text: body,
      reportTo,
    })),
    ...smtp.inbox.splice(0).map(({ to, text, ...mail }) => ({
      ...mail,
      to: called((name) => to.startsWith(`${name.toLowerCase()}@`)) ?? to,
      way: 'mail',
      text: text.split('\n\n--\n')[0],
    })),
  ]
    .map((message) => ({ ...message, link: message.text.match(/http\S+/)?.[0] }))
    .sort((one, other) => one.to.localeCompare(other.to))
}
