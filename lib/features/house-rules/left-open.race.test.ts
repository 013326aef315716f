import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { Clash } from '@/lib/base/forms/stored-form'
import { makeGroup } from '@/testing/group'
import { openPrizeForm } from '@/testing/left-open'

/** Holds the group until every save is waiting for it, so that each has read the old values by then. */
async function saveAtOnce(group, form, changes) {
  const waiting = () => db().$queryRaw`
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
  let saving
  await db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Group" WHERE id = ${group.id} FOR UPDATE`
    saving = Promise.all(changes.map((typed) => form.save(typed).catch((error) => error)))
    await expect.poll(waiting, { timeout: 20_000 }).toHaveLength(changes.length)
  })
  return { answers: await saving, plan: (await group.manage()).group.prizePlan }
}

test('forms that were left open and are saved at once keep each other’s changes, and an earlier one', async () => {
  const group = await makeGroup()
  const form = await openPrizeForm(group)
  const [first, second] = form.prizeFields
  await form.save({ buyIn: '$10' })

  const { answers, plan } = await saveAtOnce(group, form, [{ [first]: '$41' }, { [second]: '$17' }])
  expect(answers).toEqual([undefined, undefined])
  expect([plan.buyIn, plan.prizes[0].amount, plan.prizes[1].amount]).toEqual([1000, 4100, 1700])
})

test('of two that change one field at once, one is saved and the other is told what that was', async () => {
  const group = await makeGroup()
  const { answers, plan } = await saveAtOnce(group, await openPrizeForm(group), [
    { buyIn: '$7' },
    { buyIn: '$9' },
  ])
  const saved = [7, 9][answers.indexOf(undefined)]
  expect(plan.buyIn).toBe(100 * saved)
  expect(answers.find((answer) => answer instanceof Clash).clashes).toEqual({ buyIn: `$${saved}` })
})
