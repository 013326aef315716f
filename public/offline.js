// Each group's home page leaves its coming nights here: see components/live/keep-offline.tsx.
const kept = JSON.parse(localStorage.getItem('head-table:coming-nights') ?? '{}')

for (const { group, nights } of Object.values(kept)) {
  const night = nights.find(({ overAt }) => overAt > Date.now())
  if (!night) continue
  const section = document.createElement('section')
  for (const [tag, textContent] of [['h2', group], ...night.lines.map((line) => ['p', line])])
    section.append(Object.assign(document.createElement(tag), { textContent }))
  document.getElementById('nights').append(section)
}

// The service worker keeps tonight's scorecard, and the files that it needs, under this name.
void caches.open('scorecard').then(async (cache) => {
  const card = (await cache.keys()).find(({ url }) => url.endsWith('/my-card'))
  const isTonight =
    card && Date.parse((await cache.match(card)).headers.get('date')) > Date.now() - 86_400_000
  if (!isTonight) return
  const link = Object.assign(document.createElement('a'), { href: card.url, textContent: 'My scorecard' })
  document.getElementById('nights').before(link)
})

addEventListener('online', () => location.reload())
