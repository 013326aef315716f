// Lists what programs and sent links rely on: commands, flags, settings, and the routes that links lead to.
import fs from 'node:fs'
import { readCommandLine, run } from './command-line'
import { routesWithNoLink } from './coverage'
import { builtRoutes, tryRoute } from './routes'

/** A real address for each, and how it answers a stranger. */
export async function collectLinkRoutes(site, { links }) {
  const lacking = routesWithNoLink(builtRoutes(), links)
  if (lacking.length > 0) throw new Error(`Give the saved site a link to ${lacking.join(', ')}.`)
  const routes = []
  for (const route of builtRoutes().filter((each) => each.includes('[token]'))) {
    const [start, end] = route.split('[token]')
    const path = Object.values(links).find((link) => link.startsWith(start)) + end
    const { status, type } = await tryRoute(site, path)
    if (status !== 200) throw new Error(`${route} answers ${status}.`)
    routes.push({ route, path, status, type })
  }
  return routes
}

const READINGS = [
  {
    args: ['read', 'people'],
    text: 'Name,Email,Phone\nAnn Park,ann@example.com,312-555-0101\nBea Ortiz,,\n',
  },
  ...['day-first', 'month-first'].map((order) => ({
    args: ['read', 'results', '--dates', order],
    text: 'Date,Name,Wins,Losses,Buncos\n3/4/2026,Ann Park,12,6,2\n',
  })),
]

export async function collectCommandLine(scratchFile) {
  const readings = []
  for (const { args, text } of READINGS) {
    fs.writeFileSync(scratchFile, text)
    readings.push({ args, text, prints: JSON.parse(await run([...args, scratchFile])) })
  }
  return { ...(await readCommandLine()), readings }
}
