import { expect } from '@playwright/test'
import { phoneWith } from './site'

/** Pages, each with something of the group's own that it must go on showing. With no cookie, it is shown to a stranger. */
function sightsOf({ seeded, links, cookies, pickedName }) {
  return [
    { what: 'a night in a calendar', path: seeded.nextWeek, cookie: cookies.link, shows: ['1 Elm St'] },
    { what: 'the group’s link', path: links.hello, shows: ['Test Bunco', 'Dot'] },
    { what: 'an invitation', path: links.invite, shows: ['Luau', 'Ann'] },
    { what: 'her own invitation', path: links.ownInvitationPath, shows: ['Luau', '1 Elm St'] },
    {
      what: 'a name that was picked',
      path: links.invite,
      cookie: pickedName,
      shows: ['Luau', 'I’m not =1+1'],
    },
    { what: 'a swap to see', path: links.seeSwap, shows: ['Ann', 'Bea'] },
    { what: 'a swap to accept', path: links.acceptSwap, shows: ['Ann', 'Bea'] },
    { what: 'hosting wishes', path: links.months, shows: ['Test Bunco', 'Dot'] },
    { what: 'a fundraiser', path: links.fundraiser, shows: ['The animal shelter', '$25'] },
    { what: 'her places at it', path: links.places, shows: ['The animal shelter', /2 places|Nell/] },
    { what: 'an address to confirm', path: links.confirm, shows: ['vera@example.org'] },
    { what: 'the link of a merged player', path: links.merged, shows: ['Mae'] },
    { what: 'a party’s costs', path: seeded.party, cookie: cookies.account, shows: ['$42.17', '$19.83'] },
  ]
}

/** A release has only the kinds of link that it knew. */
export async function expectSights(browser, site, held) {
  for (const { what, path, cookie, shows } of sightsOf(held).filter((sight) => sight.path)) {
    const { page } = await phoneWith(browser, site, { cookie })
    await page.goto(path)
    for (const text of shows) await expect(page.getByRole('main'), what).toContainText(text)
    await page.context().close()
  }
}
