import type { Access } from '@/lib/auth/access'
import { totalsFrom } from '@/lib/bunco/cards'
import type { Transaction } from '@/lib/db/client'
import { toDateColumn } from '@/lib/db/dates'
import type { Player } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { refuseTooManyNights } from '@/lib/nights/mutations'
import { enrol } from '@/lib/roster/enrol'
import { onRoster } from '@/lib/roster/queries'
import { ROSTER_ROLES } from '@/lib/roster/schema'
import { coverWithSeasons } from '@/lib/seasons/cover'
import { readSeasons } from '@/lib/seasons/record'
import type { Source } from '@/lib/sheets/grid'
import { formatDate } from '@/lib/text/dates'
import { nameKey } from '@/lib/text/names'
import { counted, listed } from '@/lib/text/words'
import { type ImportPlan, type NameChoice, planImport } from './plan'
import type { ImportOptions } from './schema'

async function addNewcomers(
  tx: Transaction,
  access: Access,
  names: NameChoice[],
): Promise<Map<NameChoice, Player>> {
  const added = new Map<NameChoice, Player>()
  for (const role of ROSTER_ROLES) {
    const choices = names.filter(
      ({ is, person }) =>
        (is === 'retired' ? (/sub|guest/i.test(person.role ?? '') ? 'sub' : 'member') : is) === role,
    )
    const people = choices.map(({ is, person: { name, email, phone, address } }) => ({
      name,
      email,
      phone,
      address,
      retiredAt: is === 'retired' ? new Date() : null,
    }))
    const players = await enrol(tx, access, people, role, 'keep')
    choices.forEach((choice, index) => players[index] && added.set(choice, players[index]))
  }
  return added
}

/** They get no history of their own, which is how an undo tells that nobody has changed them. */
async function addNights(
  tx: Transaction,
  { group }: Access,
  { nights }: ImportPlan,
  playerFor: (name: string) => Player | undefined,
): Promise<string[]> {
  const groupId = group.id
  await refuseTooManyNights(tx, groupId, nights.length)
  const prizePlan = { ...group.prizePlan, buyIn: 0, prizes: [] }
  const nightIds: string[] = []
  for (const { date, cards } of nights) {
    const seated = cards.flatMap((card) => {
      const player = playerFor(card.name)
      return player ? { card, player } : []
    })
    const twice = seated.find(
      ({ player }, index) => seated.findIndex((other) => other.player === player) < index,
    )
    if (twice)
      throw new Refusal(
        `${twice.player.name} would have two cards on ${formatDate(date, 'short')}. Check who is who.`,
      )
    if (seated.length === 0) continue

    const lengths = cards.map(
      ({ wins, losses, satOut }) =>
        wins + (satOut ?? 0) + (losses ?? Math.max(0, group.rules.rounds - wins - (satOut ?? 0))),
    )
    const { id: nightId } = await tx.night.create({
      data: {
        groupId,
        date: toDateColumn(date),
        time: '19:00',
        status: 'closed',
        scoringStartedAt: new Date(),
        counts: cards.every(({ counts }) => counts),
        rules: group.rules,
        prizePlan,
        roundsPlayed: Math.max(1, ...lengths),
      },
    })
    const replaced = new Set<string | undefined>()
    await tx.seat.createMany({
      data: seated.map(({ card, player }) => {
        const role =
          /sub|guest/i.test(card.role) || card.subFor
            ? 'sub'
            : /member/i.test(card.role)
              ? 'member'
              : player.role
        const forPlayerId = playerFor(card.subFor)?.id
        return {
          groupId,
          nightId,
          playerId: player.id,
          playing: true,
          playedPart: true,
          role,
          forPlayerId:
            forPlayerId !== player.id && !replaced.has(forPlayerId) && replaced.add(forPlayerId)
              ? forPlayerId
              : null,
        }
      }),
    })
    await tx.scorecard.createMany({
      data: seated.map(({ card, player }) => ({
        ...totalsFrom((field) => card[field]),
        groupId,
        nightId,
        playerId: player.id,
        source: 'hostess',
        writtenBy: 'An import',
      })),
    })
    nightIds.push(nightId)
  }
  return nightIds
}

/** All or nothing. The file is planned again under the group's lock, so that doing it twice adds nothing. */
export function runImport(
  access: Access<'manage-group'>,
  source: Source,
  options: ImportOptions,
): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const plan = await planImport(tx, access, source, options)
    const unanswered = plan.names.find(({ is }) => is === '')
    const [problem] = [
      ...plan.problems,
      ...(plan.ambiguous ? ['Say whether the day or the month comes first.'] : []),
      ...(unanswered ? [`Say who “${unanswered.person.name}” is.`] : []),
    ]
    if (problem) throw new Refusal(problem)

    const roster = await tx.player.findMany({ where: onRoster(groupId) })
    const added = await addNewcomers(tx, access, plan.names)
    const players = new Map(
      [
        ...roster.map((player) => [player.name, player] as const),
        ...plan.names.map(
          (choice) =>
            [choice.person.name, added.get(choice) ?? roster.find(({ id }) => id === choice.is)] as const,
        ),
      ].map(([name, player]) => [nameKey(name) || name, player]),
    )
    const nightIds = await addNights(tx, access, plan, (name) => players.get(nameKey(name) || name))
    if (nightIds.length + added.size === 0) return 'Everything in it is here already, so nothing was added.'

    const seasonsBefore = (await readSeasons(tx, groupId)).map(({ id }) => id)
    await coverWithSeasons(
      tx,
      groupId,
      plan.nights.map(({ date }) => date),
    )
    const seasonIds = (await readSeasons(tx, groupId)).flatMap(({ id }) =>
      seasonsBefore.includes(id) ? [] : id,
    )
    const summary = describeRows(nightIds.length, added.size)
    await tx.import.create({
      data: { groupId, summary, nightIds, seasonIds, playerIds: [...added.values()].map(({ id }) => id) },
    })
    await recordHistory(tx, access, { subject: 'Imported', after: summary })
    return `Imported ${summary}.`
  })
}

export function describeRows(nights: number, players: number): string {
  return listed([
    ...(nights > 0 ? [counted(nights, 'night')] : []),
    ...(players > 0 ? [counted(players, 'player')] : []),
  ])
}
