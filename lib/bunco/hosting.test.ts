import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assignHostesses, repeatOrder } from './hosting'
import { sumOf } from './sum'

const months = fc.subarray([1, 2, 3, 4, 5, 6])
const member = (id, changes = {}) => ({
  id,
  blockedMonths: [],
  wishedMonths: [],
  earlierTurns: 0,
  ...changes,
})
const openNights = (count) =>
  Array.from({ length: count }, (_, index) => ({ month: (index % 12) + 1, hostess: null }))

/** The aims, most important first, each to be as small as it can be. */
function faultsOf(rota, nights, members) {
  const chosen = rota.flatMap((id, night) =>
    id && !nights[night].hostess ? { ...members.find((one) => one.id === id), night } : [],
  )
  const unwished = chosen.filter(({ wishedMonths, night }) => !wishedMonths.includes(nights[night].month))
  return [
    rota.filter((id) => id === null).length,
    sumOf(members, ({ id }) => rota.filter((hostess) => hostess === id).length ** 2),
    members.length > nights.length ? sumOf(chosen, ({ earlierTurns }) => earlierTurns) : 0,
    rota.filter((id, night) => id && id === rota[night + 1]).length,
    unwished.filter(({ id, night }) => nights[night].lastYear.includes(id)).length,
    unwished.length,
  ]
}

function everyRota([night, ...rest], members) {
  if (!night) return [[]]
  const able = members.filter(({ blockedMonths }) => !blockedMonths.includes(night.month)).map(({ id }) => id)
  const choices = night.hostess || able.length === 0 ? [night.hostess] : able
  return everyRota(rest, members).flatMap((later) => choices.map((id) => [id, ...later]))
}

test('the rota is as good as the best that brute force finds', () => {
  const people = fc.array(
    fc.record({ blockedMonths: months, wishedMonths: months, earlierTurns: fc.nat(3) }),
    { minLength: 1, maxLength: 5 },
  )
  const settled = fc.array(
    fc.option(fc.nat(4), { freq: 2 }).chain((one) => fc.constantFrom(one, null)),
    { minLength: 1, maxLength: 6 },
  )
  fc.assert(
    fc.property(people, settled, fc.array(fc.nat(4), { maxLength: 6 }), (people, settled, before) => {
      const members = people.map((changes, index) => member(`m${index}`, changes))
      const nights = settled.map((one, index) => ({
        month: index + 1,
        hostess: one === null ? null : `m${one}`,
        lastYear: index in before ? [`m${before[index]}`] : [],
      }))
      const all = everyRota(nights, members)
      const [best] = all
        .map((rota) => faultsOf(rota, nights, members))
        .sort((one, other) => one.map((fault, aim) => fault - other[aim]).find(Boolean) ?? 0)
      const rota = assignHostesses(nights, members)
      expect(all.map(String)).toContain(String(rota))
      expect(faultsOf(rota, nights, members)).toEqual(best)
    }),
    { seed: 21, numRuns: 1500 },
  )
})

test.for([2, 3, 4, 5, 7, 11, 12, 500])(
  '%i members share twelve nights evenly, and nobody hosts twice running',
  (count) => {
    const members = Array.from({ length: count }, (_, index) =>
      member(`m${index}`, { wishedMonths: [(index % 12) + 1, (index % 12) + 2] }),
    )
    const rota = assignHostesses(openNights(12), members)
    const turns = members.map(({ id }) => rota.filter((hostess) => hostess === id).length)
    expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1)
    expect(rota.filter((id, night) => id === null || id === rota[night + 1])).toEqual([])
  },
)

test('repeating an order leaves gaps for those who have gone or cannot take the month', () => {
  const members = [member('Ann'), member('Bea', { blockedMonths: [2] }), member('Dot')]
  expect(repeatOrder(openNights(5), members, ['Ann', 'Bea', 'Cat', 'Dot'])).toEqual([
    'Ann',
    null,
    null,
    'Dot',
    null,
  ])
})
