import http from 'node:http'

export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ]
}

export const median = (values) => percentile(values, 0.5)

/** Milliseconds to the last byte, compressed as a browser would ask for it. */
export function timed(url, cookie, body?) {
  const json = body && JSON.stringify(body)
  const headers = {
    cookie,
    'accept-encoding': 'gzip',
    ...(json && { origin: new URL(url).origin, 'content-length': Buffer.byteLength(json) }),
  }
  return new Promise((resolve, reject) => {
    const start = performance.now()
    http
      .request(url, { method: json ? 'POST' : 'GET', headers }, (response) => {
        const status = response.statusCode
        if (status !== 200) reject(Object.assign(new Error(`${url} answered ${status}`), { status }))
        response.resume().on('end', () => resolve(performance.now() - start))
      })
      .on('error', reject)
      .end(json)
  })
}

/** Each one's median. They take turns, so that a slow moment of the machine falls on all alike. */
export async function mediansInTurn(requests, { warmUp, measured }) {
  const times = Object.fromEntries(Object.keys(requests).map((name) => [name, []]))
  for (let turn = 0; turn < warmUp + measured; turn++) {
    for (const [name, request] of Object.entries(requests)) times[name].push(await request(turn))
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all.slice(warmUp))]))
}
