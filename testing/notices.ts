import { afterEach, beforeEach, vi } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { runtime, setRuntime } from '@/lib/base/runtime/runtime'
import { readSettings } from '@/lib/base/settings/settings'
import { addDays, instantOf } from '@/lib/bunco/dates'
import { SITE_WAYS } from '@/lib/core/outbox/letters'
import { chooseWays } from '@/lib/features/delivery/choosing'
import { sendBy } from '@/lib/features/delivery/deliver'
import { giveUpOnSilentPushes, notePushArrived } from '@/lib/features/delivery/outcomes'
import { takeReport } from '@/lib/features/delivery/text-reports'
import { chaseNights } from '@/lib/features/notices/chase'
import { takeArrived } from './reaching'
import { rerouted } from './reroute'
import { startServices } from './services'
import { startSmtp } from './smtp'

export const NIGHT = '2036-10-09'

/** Sets the clock, by days from `NIGHT` and the time in Chicago. */
export function itIs(days, time = '12:00') {
  const moment = instantOf({ date: addDays(NIGHT, days), time }, 'America/Chicago')
  setClock(() => moment)
}

/** Gives each test of a file a site with all three ways out, 40 days before `NIGHT`. */
export function withWaysOut() {
  const site = {
    /** Runs the site's timers, often enough for a notice to fall back twice, and answers with what arrived. */
    async tick() {
      for (let round = 0; round < SITE_WAYS.length; round++) {
        await giveUpOnSilentPushes()
        await chaseNights()
        await chooseWays()
        for (const way of SITE_WAYS) await sendBy(way)
        for (const { reportTo, fields } of site.services.reports.splice(0))
          await takeReport(new URL(reportTo).searchParams.get('notice'), fields)
      }
      return takeArrived(site)
    },
    /** Whom those were for, and that they all say this. */
    told: async (words = /./) =>
      (await site.tick()).map(({ to, text }) => (words.test(text) ? to : `${to}, but “${text}”`)).join(' '),
  }
  beforeEach(async () => {
    Object.assign(site, { smtp: await startSmtp(), services: await startServices() })
    site.services.onPush = ({ tag }) => notePushArrived(tag)
    itIs(-40)
    vi.stubGlobal('fetch', rerouted(site.services.port))
    setRuntime({
      ...runtime(),
      settings: readSettings({
        ...site.smtp.settings,
        ...site.services.settings,
        APP_URL: 'https://bunco.example.org',
      }),
    })
  })
  afterEach(async () => {
    vi.unstubAllGlobals()
    await Promise.all([site.smtp.stop(), site.services.stop()])
  })
  return site
}
