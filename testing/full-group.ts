import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { handTraveler } from '@/lib/core/changes/traveler'
import { nameIn } from '@/lib/core/records/night'
import { cardAt } from '@/lib/core/records/night-results'
import { readNights } from '@/lib/core/records/read-nights'
import { describeScore } from '@/lib/core/words/cards'
import { createAnnouncement } from '@/lib/features/announcements/mutations'
import { createAbsence } from '@/lib/features/away/mutations'
import { createCollection, setFinished } from '@/lib/features/collections/mutations'
import { exportTables } from '@/lib/features/exports/tables'
import { admitWalkIn } from '@/lib/features/fundraiser/door'
import { drawWinner } from '@/lib/features/fundraiser/raffle'
import { recordHandOver } from '@/lib/features/kitty/hand-overs'
import { createFundEntry, createOtherEntry } from '@/lib/features/kitty/other-money'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { writeDecision } from '@/lib/features/prizes/mutations'
import { updatePlayer } from '@/lib/features/roster/mutations'
import { createDishes } from '@/lib/features/schedule/preparations'
import { createSwap } from '@/lib/features/schedule/swaps'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { createChampion, writePublicLink } from '@/lib/features/story/mutations'
import { addFundraiser } from './fundraiser'
import { makeGroup } from './group'
import { runImport } from './imports'
import { addPhoto } from './photo'

/** A group with a row in every table that an archive holds. */
export async function makeFullGroup() {
  const group = await makeGroup({
    members: ['Ann', 'Bea', 'Cat', 'Dot', '=1+1', 'Renée, “Ren” <b>'],
    subs: ['Yan', 'Zoe'],
  })
  const access = await group.manage()
  await updatePlayer(access, {
    playerId: group.ids.Bea,
    role: 'member',
    name: 'Bea',
    email: 'bea@example.org',
    phone: '+1 312 555 0102',
    address: '2 Elm St',
  })
  await runImport(
    access,
    {
      text: 'Date,Name,Wins,Losses,Role,Time\n2024-05-09,Ann,11,7\n,Old Timer,7,11\n,Ann,9,9,,21:00\n,Visitor,9,9,guest,21:00',
    },
    { kind: 'results', who: { 'Old Timer': 'retired' } },
  )

  const paper = await group.addNight('2025-01-09', { place: '1 Elm St', notes: 'Ring twice.\nMind the cat.' })
  await paper.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  await paper.tap('Cat', { kind: 'mark', round: 1, mark: 'W' })
  await paper.enter(
    {
      Ann: { wins: 12, buncos: 1 },
      Bea: { wins: 12 },
      Cat: { wins: 8 },
      Zoe: { wins: 6 },
      '=1+1': { wins: 9 },
      'Renée, “Ren” <b>': { wins: 7 },
    },
    { traveler: 'Ann' },
  )
  await writeDecision(await paper.access('record-night'), {
    prizeId: 'most-wins',
    choice: group.ids.Bea,
    between: [group.ids.Ann, group.ids.Bea].sort().join(),
  })
  await paper.close()
  await paper.settle('everything')
  await paper.settle('buy-ins', 'Cat', true)

  const tables = await group.addNight('2025-02-13')
  await tables.standIn({ name: 'Gia' })
  await tables.draw()
  for (const table of [1, 2])
    await tables.report(1, table, { kind: 'roll', result: 'bunco', seat: 1 }, { kind: 'result', winner: 0 })
  await handTraveler(await tables.access('record-night'), group.ids.Dot)

  const [coming, later] = [
    await group.addNight('2099-01-08'),
    await group.addNight('2099-02-12', { hostessId: group.ids.Bea }),
  ]
  await group.answerLink(await coming.askSubs('Cat', 'Yan', 'Zoe'), 'Yan')
  await createDishes(await coming.access('run-night'), ['Salad', 'Wine'])
  await createSwap(await coming.access('run-night'), later.id)
  await createAnnouncement(await coming.access('run-night'), 'Park on the street.', true)
  await createAbsence(access, {
    playerId: group.ids.Dot,
    firstMonth: '2099-06',
    lastMonth: 8,
    subId: group.ids.Zoe,
  })
  await group.givePayNames('Ann', { venmo: 'Ann-Park' })
  await paper.pay('Cat', 'paid')
  await addPhoto(paper)
  const gala = await addFundraiser(group, '2025-03-13')
  await admitWalkIn(await gala.door(), 'Wanda', undefined)
  await admitWalkIn(await gala.door(), 'Dot', 'skip')
  await gala.takeMoney('Dot')
  await drawWinner(await gala.access('record-night'), 'A ham')
  const flowers = await createCollection(access, {
    kind: 'gift',
    name: 'Flowers',
    amount: 300,
    collectorId: group.ids.Cat,
    forPlayerId: group.ids.Bea,
  })
  await createFundEntry(await group.member(), flowers, { amount: -100, note: 'Ribbon' })
  await setFinished(await group.member(), flowers, true)
  await createChampion(access, { season: '2019', name: 'Ida' })
  await createOtherEntry(access, { amount: -750, note: '@dice' })
  await recordHandOver(await group.member(), { fromId: group.ids.Ann, toId: group.ids.Cat, amount: 200 })
  await writePublicLink(access, true)
  const season = (await listSeasons(access)).find(({ name }) => name === '2025')
  await writeSeasonPrizes(access, { seasonId: season.id, ties: 'split', amounts: { champion: 2000 } })
  await writeSeasonEnd(access, season.id, '2025-06-30')
  return group
}

/** Everything that a group's pages say, with no ids in it. */
export async function whatPagesSay(account, groupId) {
  const viewer = await findViewer({ ...NO_GRANTS, account: { id: account.id, passwordVersion: 1 } }, groupId)
  const access = authorize(viewer, 'see-group')
  const nights = await readNights(db(), access.group, {})
  const history = await db().historyEntry.findMany({ where: { groupId }, orderBy: { id: 'asc' } })
  return {
    ...(await exportTables(access)),
    nights: nights.map((night) => ({
      cards: night.attendees.map(
        (attendee) => `${attendee.player.name}: ${describeScore(cardAt(attendee, night.rounds))}`,
      ),
      traveler: night.traveler && nameIn(night, night.traveler),
      prizes: wonPrizes(night).map(({ prize, winners }) => `${prize.name}: ${winners}`),
    })),
    history: history.map(({ at, actor, subject, before, after }) => [
      at.toISOString(),
      actor,
      subject,
      before,
      after,
    ]),
  }
}
