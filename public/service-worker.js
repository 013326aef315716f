// Keeps the open scorecard with the files that it needs, and a plain page to stand in for any other.
// For a page, the network comes first. It also shows the site's notices.
const CACHE = 'scorecard'
const [OFFLINE_PAGE, OFFLINE_SCRIPT] = ['/offline.html', '/offline.js']
const PATIENCE_MS = 4000
const KEPT_FOR_MS = 24 * 3_600_000

const isFile = (url) => new URL(url).pathname.startsWith('/_next/static/')

/** The old copy is replaced only once the whole of the new one has arrived. */
async function keep([page, ...loaded]) {
  const response = await fetch(page, { redirect: 'error' })
  if (!response.ok) return
  const named = (await response.clone().text()).match(/\/_next\/static\/[\w./~-]+\.(js|css|woff2)/g) ?? []
  const needed = new Set(named.map((url) => new URL(url, page).href))
  const cache = await caches.open(CACHE)
  await cache.addAll([...needed])
  // Those that the open page loaded may be from before an upgrade, and gone.
  await Promise.allSettled(loaded.filter((url) => !needed.has(url)).map((url) => cache.add(url)))
  await cache.put(page, response)
  for (const { url } of await cache.keys())
    if (url !== page && !needed.has(url) && !loaded.includes(url)) await cache.delete(url)
}

/** The home-screen icon opens the front door, which leads to tonight's card. */
async function keptFor(url) {
  const cache = await caches.open(CACHE)
  if (new URL(url).pathname !== '/') return cache.match(url)
  const page = (await cache.keys()).find((request) => !isFile(request.url))
  const keptAt = page && Date.parse((await cache.match(page)).headers.get('date'))
  return keptAt > Date.now() - KEPT_FOR_MS ? Response.redirect(page.url) : undefined
}

async function answer(request) {
  const kept = await keptFor(request.url)
  if (!kept) {
    const standIn = request.mode === 'navigate' ? OFFLINE_PAGE : request.url
    return fetch(request).catch(async () => (await caches.match(standIn)) ?? Response.error())
  }
  if (isFile(request.url)) return kept
  return Promise.race([
    fetch(request).then(
      (response) => (response.status < 500 ? response : kept),
      () => kept,
    ),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ])
}

self.addEventListener('install', (event) => {
  self.skipWaiting()
  event.waitUntil(caches.open('offline').then((cache) => cache.addAll([OFFLINE_PAGE, OFFLINE_SCRIPT])))
})
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
self.addEventListener('message', (event) => event.waitUntil(keep(event.data)))
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request
  if (method === 'GET' && (mode === 'navigate' || isFile(url) || url.endsWith(OFFLINE_SCRIPT)))
    event.respondWith(answer(event.request))
})

// The payload is made in lib/features/delivery/by-push.ts. A browser that shows it by itself gives `event.notification`.
self.addEventListener('push', (event) => {
  const { title, body, tag, navigate } = event.notification ?? event.data.json().notification
  // An iPhone ends the subscription of a worker that shows nothing, so showing never waits for the site.
  const shown =
    event.notification ??
    self.registration.showNotification(title, { body, tag, data: navigate, icon: '/apple-icon.png' })
  const sayArrived = () =>
    fetch('/api/push/arrived', { method: 'POST', body: JSON.stringify({ tag }) }).catch(() => {})
  event.waitUntil(Promise.resolve(shown).then(sayArrived))
})
self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(self.clients.openWindow(event.notification.data))
})
