// Keeps one page, the open scorecard, with the files that it needs. The network always comes first.
const CACHE = 'scorecard'

async function keep([page, ...files]) {
  const response = await fetch(page, { redirect: 'error' })
  if (!response.ok) return
  const html = await response.clone().text()
  const named = html.match(/\/_next\/static\/[\w./~-]+\.(js|css|woff2)/g) ?? []
  const wanted = new Set([...files, ...named].map((url) => new URL(url, page).href))
  const cache = await caches.open(CACHE)
  await Promise.allSettled([...wanted].map((url) => cache.add(url)))
  await cache.put(page, response)
  for (const { url } of await cache.keys()) if (url !== page && !wanted.has(url)) await cache.delete(url)
}

async function answer(request) {
  try {
    const response = await fetch(request)
    // Whoever has been signed out must not find the card again by going offline.
    if (new URL(request.url).pathname === '/sign-in') await caches.delete(CACHE)
    return response
  } catch (error) {
    return (await caches.match(request.url)) ?? Promise.reject(error)
  }
}

self.addEventListener('install', () => self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
self.addEventListener('message', (event) => event.waitUntil(keep(event.data)))
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request
  const isOurs = mode === 'navigate' || /^\/(_next\/static\/|sign-in$)/.test(new URL(url).pathname)
  if (method === 'GET' && isOurs) event.respondWith(answer(event.request))
})
