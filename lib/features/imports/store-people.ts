import type { z } from 'zod'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { Player } from '@/lib/base/generated/client'
import { personKey, whoIsCalled } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { writeAddress } from '@/lib/core/changes/move-house'
import { recordHistory } from '@/lib/core/history/record-history'
import type { storedFilled } from '@/lib/core/records/stored-json'
import { enrol, ROSTER_ROLES } from '@/lib/core/roster/enrol'
import { onRoster } from '@/lib/core/roster/queries'
import { DETAILS } from './listed-person'
import { roleIn } from './names'
import type { Finders } from './past-night'
import type { ImportPlan } from './plan'
import { fullestOf, type NameChoice } from './who-is-who'

/** A woman listed under two names has the details of both. */
function withDetailsPooled(names: NameChoice[]): NameChoice[] {
  const pooled = names.map((choice) => ({ ...choice, person: { ...choice.person } }))
  for (const choice of pooled) {
    const { person } = fullestOf(choice, pooled)
    for (const field of DETAILS) if (!person[field]) Object.assign(person, { [field]: choice.person[field] })
  }
  return pooled
}

async function addNewcomers(
  tx: Transaction,
  access: Access,
  names: NameChoice[],
): Promise<Map<NameChoice, Player>> {
  const added = new Map<NameChoice, Player>()
  for (const role of ROSTER_ROLES) {
    const choices = names.filter(
      ({ is, person }) =>
        (is === 'retired' ? (roleIn(person.role).role === 'sub' ? 'sub' : 'member') : is) === role,
    )
    const people = choices.map(({ is, person: { name, email, phone, address, birthday, byPhone } }) => ({
      name,
      email,
      phone,
      address,
      birthday,
      byPhone,
      retiredAt: is === 'retired' ? now() : null,
    }))
    const players = await enrol(tx, access, people, role, 'keep')
    choices.forEach((choice, index) => players[index] && added.set(choice, players[index]))
  }
  return added
}

type Enrolled = Finders & { addedIds: string[] }

/** The caller holds the group's lock. */
export async function enrolNewcomers(tx: Transaction, access: Access, plan: ImportPlan): Promise<Enrolled> {
  const roster = await tx.player.findMany({ where: onRoster(access.groupId) })
  const names = withDetailsPooled(plan.names)
  const added = await addNewcomers(tx, access, names)
  const players = new Map<string, Player | undefined>(
    roster.map((player) => [personKey(player.name), player]),
  )
  for (const choice of names) {
    const woman = fullestOf(choice, names)
    players.set(personKey(choice.person.name), added.get(woman) ?? roster.find(({ id }) => id === woman.is))
  }
  const playerFor = (name: string): Player | undefined => players.get(personKey(name))
  return {
    playerFor,
    playerCalled: (name) => playerFor(name) ?? whoIsCalled(name, [...roster, ...added.values()]),
    addedIds: [...added.values()].map(({ id }) => id),
  }
}

type Filled = z.infer<typeof storedFilled>[number]

/** What is on the list already is never overwritten. */
export async function fillBlanks(
  tx: Transaction,
  access: Access<'manage-group'>,
  plan: ImportPlan,
): Promise<Filled[]> {
  const roster = await tx.player.findMany({ where: onRoster(access.groupId) })
  const filled: Filled[] = []
  for (const { person, is } of withDetailsPooled(plan.names)) {
    const player = roster.find(({ id }) => id === is)
    for (const field of DETAILS) {
      const value = person[field]
      if (!player || !value || player[field]) continue
      if (field === 'address') await writeAddress(tx, access, player, value)
      else {
        await tx.player.update({ where: { id: player.id }, data: { [field]: value } })
        await recordHistory(tx, access, {
          subject: `${player.name}’s ${field.replace('email', 'e-mail')}`,
          // History never holds a birthday, so erasing her details need not look for one.
          after: field === 'birthday' ? 'added' : value,
        })
      }
      player[field] = value
      filled.push({ playerId: player.id, field, value })
    }
  }
  return filled
}
