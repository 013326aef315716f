import { randomUUID } from 'node:crypto'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { NO_TOTALS } from '@/lib/bunco/cards'
import { addDays } from '@/lib/bunco/dates'
import { foldRound } from '@/lib/bunco/play'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { findNight } from '@/lib/core/access/find-night'
import { findViewer } from '@/lib/core/access/find-viewer'
import { createPass, personalLink } from '@/lib/core/links/make-link'
import { attendeeOf } from '@/lib/core/records/night'
import { cardAt, potOf } from '@/lib/core/records/night-results'
import { applyOperations } from '@/lib/features/cards/operations'
import { settleDispute } from '@/lib/features/cards/rulings'
import { writeSheet } from '@/lib/features/cards/totals'
import { createGroup } from '@/lib/features/groups/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleNight } from '@/lib/features/kitty/mutations'
import { findNightBook } from '@/lib/features/kitty/queries'
import { enterStandIn } from '@/lib/features/lineup/stand-ins'
import { kindChoiceOf } from '@/lib/features/nights/form-values'
import { createNight, reopenNight, updateNight } from '@/lib/features/nights/mutations'
import { setNightStatus } from '@/lib/features/nights/status'
import { stepAtNight, writePayNames } from '@/lib/features/paying/mutations'
import { listOwnTransfersAt } from '@/lib/features/paying/queries'
import { drawRound } from '@/lib/features/play/mutations'
import { readPlayView } from '@/lib/features/play/queries'
import { recordTaps } from '@/lib/features/play/taps'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { finishNight } from '@/lib/features/prizes/mutations'
import { reviewClosing } from '@/lib/features/prizes/review'
import { closeByShowOfHands } from '@/lib/features/prizes/show-of-hands'
import { createPlayers } from '@/lib/features/roster/mutations'
import { answerRequest, findLinkedRequest } from '@/lib/features/subs/link'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { requestSub } from '@/lib/features/subs/requests'
import { writeAnswer } from '@/lib/features/subs/rsvp'

export const contacts = (...names) => names.map((name) => ({ name, email: null, phone: null }))

export const NIGHT_DETAILS = {
  time: '19:00',
  hostessId: null,
  coHostessIds: [],
  atHome: true,
  place: '',
  directions: '',
  theme: '',
  notes: '',
  cover: '',
  kind: 'game',
}

export const FOUR_CARDS = { Ann: { wins: 12 }, Bea: { wins: 10 }, Cat: { wins: 8 }, Dot: { wins: 6 } }

/** A group run by Olive, who does not play. Everything goes through the real mutations and access checks. */
export async function makeGroup({ members = ['Ann', 'Bea', 'Cat', 'Dot'], subs = ['Zoe'] } = {}) {
  const account = await db().account.create({
    data: { name: 'Olive', email: `${randomUUID()}@example.com`, passwordHash: '', createdAt: now() },
  })
  const id = await createGroup(
    account,
    { name: 'Test Bunco', timeZone: 'America/Chicago', preset: 'cow-a-bunco', people: contacts(...members) },
    null,
  )
  const grants = { Olive: { account: { id: account.id, passwordVersion: 1 }, links: [], passes: [] } }
  const as = (name) => findViewer(grants[name], id)
  const manage = async () => authorize(await as('Olive'), 'manage-group')
  await createPlayers(await manage(), { people: contacts(...subs), role: 'sub' })

  const ids = {}
  for (const player of await db().player.findMany({ where: { groupId: id } })) {
    ids[player.name] = player.id
    const { token } = await personalLink(db(), player)
    grants[player.name] = { account: null, links: [{ groupId: id, token }], passes: [] }
  }

  async function addNight(date = '2026-03-12', details = {}) {
    const nightId = await createNight(await manage(), {
      ...NIGHT_DETAILS,
      date,
      hostessId: ids.Ann,
      ...details,
    })
    return nightAt(nightId)
  }

  function nightAt(nightId) {
    const access = async (permission, name = 'Olive') => authorizeAt(await as(name), nightId, permission)
    const read = async () => findNight(authorize(await as('Olive'), 'enter-group'), nightId)
    return {
      id: nightId,
      access,
      read,
      async cardOf(name) {
        const night = await read()
        return cardAt(attendeeOf(night, ids[name]), night.rounds)
      },
      async enter(cards, { by = 'Ann', traveler, ...sheet } = {}) {
        const typed = Object.entries(cards).map(([name, totals]) => [
          ids[name],
          { ...NO_TOTALS, version: 0, ...totals },
        ])
        return writeSheet(await access('record-night', by), {
          ...sheet,
          traveler: traveler && ids[traveler],
          cards: Object.fromEntries(typed),
        })
      },
      async tap(name, ...operations) {
        return applyOperations(
          await access('write-own-card', name),
          ids[name],
          operations.map((operation) => ({ id: randomUUID(), ...operation })),
        )
      },
      async standIn(standIn) {
        await enterStandIn(await access('record-night'), {
          nightId,
          playerId: null,
          forPlayerId: null,
          name: '',
          keepAsSub: false,
          ...standIn,
        })
      },
      async answer(name, coming, releaseSub = false) {
        return writeAnswer(await access('answer-for-herself', name), coming, releaseSub)
      },
      /** Answers with the request's token. */
      async askSubs(name, ...subs) {
        const hers = await access('find-subs', name)
        await requestSub(
          hers,
          ids[name],
          subs.map((sub) => ids[sub]),
        )
        return (await findOpenRequest(hers, ids[name])).token
      },
      async change(changes) {
        const night = await read()
        const { date, time, atHome, place, directions, theme, cover, notes, hosts } = night
        const details = {
          ...NIGHT_DETAILS,
          date,
          time,
          atHome,
          place,
          directions,
          theme,
          cover,
          notes,
          kind: kindChoiceOf(night),
          hostessId: hosts[0]?.id,
          ...changes,
        }
        return updateNight(await access('run-night'), details, await manage())
      },
      view: async () => readPlayView(await access('see-night')),
      draw: async () => drawRound(await access('record-night'), 0),
      async report(round, table, ...taps) {
        return recordTaps(
          await access('score-table', 'Cat'),
          taps.map((tap) => ({ id: randomUUID(), round, table, ...tap })),
        )
      },
      /** Changes a table's result from a phone that shows the one there is. */
      async correct(round, table, result) {
        const { tables, events, rules } = await readPlayView(await access('see-night'), round)
        const [standing] = foldRound(tables, events, rules)[table - 1].reports
        return this.report(round, table, { ...result, replaces: standing.id })
      },
      book: async () => findNightBook(await access('record-night'), await read()),
      async settle(what, name?, undo = false) {
        const recorder = await access('record-night')
        await settleNight(recorder, {
          ...settlingAll(await findNightBook(recorder, await read()), what, ids[name]),
          undo,
        })
      },
      transfersOf: async (name) => listOwnTransfersAt(await access('settle-own-money', name), await read()),
      /** Takes a step with the first payment on her page. */
      async pay(name, step) {
        const hers = await access('settle-own-money', name)
        const [{ line, amount }] = await listOwnTransfersAt(hers, await read())
        await stepAtNight(hers, { kind: line.kind, playerId: line.player, amount, step })
      },
      move: async (move) =>
        (move === 'reopen' ? reopenNight : setNightStatus)(await access('run-night'), move),
      names: async () => (await read()).attendees.map(({ player }) => player.name).join(' '),
      review: async () => reviewClosing(await read()),
      /** Answers the first question at closing, by part of the answer's label. */
      async rule(label) {
        const [{ key, answers }] = reviewClosing(await read()).questions
        await settleDispute(
          await access('record-night'),
          key,
          answers.find((each) => each.label.includes(label)).value,
        )
      },
      /** By prize id, the winners' names. True if that closed the night. */
      async nameWinners(winners) {
        const ticked = Object.entries(winners).map(([prize, names]) => [
          prize,
          names.length > 0 ? names.map((name) => ids[name]) : ['nobody'],
        ])
        return closeByShowOfHands(await access('record-night'), {
          winners: Object.fromEntries(ticked),
          pot: potOf(await read()),
        })
      },
      winners: async () => wonPrizes(await read()).map(({ prize, winners }) => `${prize.name}: ${winners}`),
      async close() {
        await finishNight(await access('record-night'), reviewClosing(await read()).fingerprint)
      },
    }
  }

  /** A sub answers by the request's link, taking whichever seat it offers. Answers with her pass. */
  async function answerLink(token, name, yes = true) {
    const linked = await findLinkedRequest(token)
    const who = ids[name] ? { playerId: ids[name], name: '' } : { playerId: null, name }
    const subId = await answerRequest(
      linked,
      { token, requestId: (linked.offer ?? linked.request).id, yes, ...who },
      null,
    )
    const pass = subId && (await createPass(linked.link, subId))
    return pass && { groupId: id, token: pass.token }
  }

  const today = (await as('Olive')).group.today
  return {
    id,
    ids,
    account,
    today,
    grants,
    as,
    manage,
    addNight,
    nightAt,
    member: async () => authorize(await as('Olive'), 'see-group'),
    answerLink,
    givePayNames: async (name, names) => writePayNames(authorize(await as(name), 'choose-how-paid'), names),
    inDays: (days) => addDays(today, days),
  }
}
