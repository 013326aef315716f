// Opens every kind of link with no cookies, at its own address and at every other.
import { KINDS, LINK_KINDS } from '@/lib/core/links/kinds'
import { makeEveryKind } from '@/testing/every-kind'
import { expect, test } from './support/fixtures'

const PRIVATE = {
  address: /Elm St/,
  directions: /Gate code/,
  contact: /555.?0177|ann@example/,
  debt: /Ann-Park/,
}

/** Every other kind shows none of it. The fundraiser's page has the pay link of whoever collects for it. */
const SHOWS = {
  calendar: 'address directions',
  'own-invitation': 'address directions debt',
  'sign-up': 'debt',
}

async function seed() {
  const { group, tokens } = await makeEveryKind()
  return { tokens, ids: group.ids }
}

test.use({ siteOptions: { seed, settings: { TRUST_PROXY: 'true' } } })

test('each kind of link shows a stranger only its share, under any name, and nothing at another’s address', async ({
  site,
}) => {
  const { tokens, ids } = site.seeded
  const routes = new Set(LINK_KINDS.flatMap((kind) => KINDS[kind].route ?? []))
  for (const [index, kind] of LINK_KINDS.entries()) {
    // Wrong links are limited for each address.
    const headers = { 'x-forwarded-for': `192.0.2.${index + 1}` }
    const open = async (path) => (await fetch(site.url + path, { headers })).text()
    const [token, { route: own }] = [tokens[kind], KINDS[kind]]
    expect(token, kind).toBeTruthy()
    for (const route of routes) {
      const pages = await Promise.all(
        (route === own ? ['', ids.Ann, ids.Bea] : ['']).map((as) =>
          open(`/${route}/${token}${as && `?as=${as}`}`),
        ),
      )
      const page = pages.join()
      const shown = Object.keys(PRIVATE).filter((what) => PRIVATE[what].test(page))
      expect.soft(shown.join(' '), `${kind} at /${route}`).toBe(route === own ? (SHOWS[kind] ?? '') : '')
      expect.soft(page, `${kind} at /${route}`).not.toContain('too many tries')
      if (route !== own) expect.soft(page, `${kind} at /${route}`).not.toMatch(/Test Bunco|Stop mailing me/)
      const others = LINK_KINDS.filter(
        (other) => other !== kind && other !== 'address' && page.includes(tokens[other]),
      )
      expect.soft(others, `${kind} at /${route} leads to no other link`).toEqual([])
    }
  }
})
