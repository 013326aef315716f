import { db } from '@/lib/base/db/client'
import { runtime, setRuntime } from '@/lib/base/runtime/runtime'
import { readSettings } from '@/lib/base/settings/settings'
import { chooseWays } from '@/lib/features/delivery/choosing'
import { sendBy } from '@/lib/features/delivery/deliver'
import { noteSentByHand } from '@/lib/features/notices/manual-messages'
import { giveWays } from '../reaching'
import { rerouted } from '../reroute'
import { startServices } from '../services'

/** Asks Mae by a push and Nan by a text, through the stand-ins on loopback. The running site sends the mail. */
export async function seedMessages(group, night) {
  const [services, before, realFetch] = [await startServices(), runtime(), globalThis.fetch]
  globalThis.fetch = rerouted(services.port)
  const settings = readSettings({ ...services.settings, APP_URL: 'https://bunco.example.org' })
  setRuntime({ ...before, settings })
  try {
    await giveWays(group, services, { push: 'Mae', text: 'Nan' })
    await night.askSubs('Dot', 'Mae', 'Nan')
    await chooseWays()
    for (const way of ['push', 'text']) await sendBy(way)
    // The site has mail, which this process lacks, so it chooses again for whoever was not reached.
    await db().notice.updateMany({ where: { way: 'person', doneAt: null }, data: { way: null } })
    await noteSentByHand(await night.access('see-night-history'), 'invitation', {})
  } finally {
    setRuntime(before)
    globalThis.fetch = realFetch
    await services.stop()
  }
}
