import { beforeEach, expect, test } from 'vitest'
import { DAY_MS, nowMs, setClock } from '@/lib/base/clock'
import { allowed, allowedAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { GROUP_PERMISSIONS, NIGHT_PERMISSIONS } from '@/lib/core/access/permissions'
import { updateAccount } from '@/lib/features/accounts/mutations'
import { replaceInvitationToken } from '@/lib/features/invitations/mutations'
import { replaceLink } from '@/lib/features/joining/ending'
import { makeEveryKind } from '@/testing/every-kind'
import { KINDS, LINK_KINDS } from './kinds'
import { createPass } from './make-link'
import { openLink } from './open-link'

const RIGHTS = [...new Set(LINK_KINDS.flatMap((kind) => KINDS[kind].rights))]

let group, night, tokens

async function rightsOf(token) {
  const rights = []
  for (const right of RIGHTS) if (await openLink(token, right)) rights.push(right)
  return rights.join(' ')
}

/** The kinds that opened before this, and do not after it. */
async function endedBy(change) {
  const open = async () => {
    const kinds = []
    for (const kind of LINK_KINDS) if (await openLink(tokens[kind], KINDS[kind].rights[0])) kinds.push(kind)
    return kinds
  }
  const before = await open()
  await change()
  const after = await open()
  return before.filter((kind) => !after.includes(kind)).join(' ')
}

function wait(days) {
  const later = nowMs() + days * DAY_MS
  setClock(() => later)
}

beforeEach(async () => {
  ;({ group, night, tokens } = await makeEveryKind())
})

test('each kind of link opens for its own job, and for no other', async () => {
  const opens = {}
  for (const kind of LINK_KINDS) opens[kind] = await rightsOf(tokens[kind])
  expect(opens).toEqual({
    group: 'join',
    personal: 'come-in',
    invitation: 'open-invitation answer-invitation',
    'sub-request': 'answer-sub-request',
    'open-sub-request': 'answer-sub-request',
    room: 'enter-room',
    calendar: 'read-calendar',
    'sign-up': 'sign-up',
    standings: 'see-standings',
    organizer: 'organize',
    'set-up': 'organize',
    address: '',
    phone: '',
    pass: '',
    messages: '',
    'sign-in': 'come-in',
    hosting: 'come-in',
    'own-invitation': 'open-invitation answer-invitation',
    'calendar-night': 'open-invitation',
    'own-sub-request': 'answer-sub-request',
    'swap-offer': 'see-swap',
    'own-swap-offer': 'see-swap answer-swap',
    wishes: 'give-wishes',
    'stop-mail': 'stop-mail',
    reset: 'reset-password',
    confirm: 'confirm-address',
  })
})

test('each kind of pass gives its rights at one night, and none in the group', async () => {
  await group.answerLink(tokens['sub-request'], 'Zoe')
  const [record, other] = [await night.read(), await (await group.addNight(group.inDays(60))).read()]
  const gives = {}
  for (const kind of LINK_KINDS.filter((each) => KINDS[each].pass)) {
    const link = await openLink(tokens[kind], KINDS[kind].rights[0])
    const pass = await createPass({ ...link, nightId: night.id }, link.owner?.id ?? group.ids.Zoe)
    const viewer = await findViewer({ ...NO_GRANTS, passes: [pass] }, group.id)
    const at = (each) =>
      Object.keys(NIGHT_PERMISSIONS).filter((permission) => allowedAt(viewer, each, permission))
    expect(
      Object.keys(GROUP_PERMISSIONS).filter((permission) => allowed(viewer, permission)),
      kind,
    ).toEqual(['enter-group'])
    expect(at(other), kind).toEqual([])
    gives[kind] = at(record).join(' ')
  }
  const subs =
    'see-night see-invitation write-own-card back-out bring-something text-the-hostess settle-own-money score-table'
  expect(gives).toEqual({
    'sub-request': subs,
    'own-sub-request': subs,
    'open-sub-request': subs.replace('text-the-hostess settle-own-money ', ''),
    room: 'see-night write-own-card score-table',
    hosting:
      'see-night see-invitation see-night-history settle-own-money find-subs score-table record-night record-money work-the-door run-night',
  })
})

test('a signed link cannot be made another player’s, or another night’s', async () => {
  const later = await group.addNight(group.inDays(60))
  for (const kind of ['own-invitation', 'hosting', 'sign-in', 'stop-mail', 'calendar-night'])
    for (const [id, other] of [
      [group.ids.Ann, group.ids.Dot],
      [group.ids.Bea, group.ids.Dot],
      [night.id, later.id],
    ])
      if (tokens[kind].includes(id)) expect(await rightsOf(tokens[kind].replace(id, other)), kind).toBe('')
})

test('each way of ending a link ends exactly what it should', async () => {
  const organizer = await group.manage()
  expect(await endedBy(async () => replaceInvitationToken(await night.access('run-night')))).toBe(
    'invitation',
  )
  expect(await endedBy(() => replaceLink(organizer, group.ids.Bea))).toBe(
    'personal calendar sign-in own-invitation calendar-night own-swap-offer stop-mail',
  )
  expect(await endedBy(() => replaceLink(organizer, group.ids.Dot))).toBe('open-sub-request')
  expect(await endedBy(() => updateAccount(group.account, { name: 'Olive', email: 'new@example.com' }))).toBe(
    'reset confirm',
  )
  expect(await endedBy(() => night.change({ hostessId: group.ids.Bea }))).toBe('hosting swap-offer')
})

test('each kind runs out when its time is up', async () => {
  expect(await endedBy(() => wait(0.05))).toBe('reset')
  expect(await endedBy(() => wait(2))).toBe('room')
  expect(await endedBy(() => wait(13))).toBe('organizer')
  expect(await endedBy(() => wait(16))).toBe('wishes')
  expect(await endedBy(() => night.move('cancel'))).toMatch(/^hosting/)
})
