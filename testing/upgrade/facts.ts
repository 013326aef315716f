// What people care about in a group's exports: who played, who won, who paid and who owes. Wording, the order of rows
// and columns that came later are left out, so that a release may change them.

const namesIn = (text, names) => names.filter((name) => `${text}`.includes(name))
const nothing = () => null

/** By table and heading, what is kept of a column that is a sentence. */
const IN_WORDS = {
  kitty: { For: nothing, What: namesIn },
  prizes: { Why: nothing, Gift: nothing },
  collections: { Kind: nothing },
}

/** Only under the headings that `released` has. A heading that has gone leaves its cells undefined. */
function recordsIn([headings, ...rows] = [[]], [released]) {
  const plain = (cell) => (cell === '' ? null : cell)
  return rows.map((row) =>
    Object.fromEntries(released.map((heading) => [heading, plain(row[headings.indexOf(heading)])])),
  )
}

/** Which prizes count towards a season with no cards is a rule that may change. Its champion may not. */
function withOnlyChampions(standings) {
  const hasCards = (season) => standings.some(({ Season, Wins }) => Season === season && Number(Wins) > 0)
  return standings.map((line) => {
    const { Season, Name, Nights, Rank } = line
    return hasCards(Season) ? line : { Season, Name, Nights, isChampion: Number(Rank) === 1 }
  })
}

/** `tables` and `released` are by name, such as `kitty`, `kitty.csv` or `Kitty`. */
export function factsIn(tables, released = tables) {
  const subjectOf = (name) => name.toLowerCase().replace('.csv', '')
  const tableOf = (all, subject) => Object.entries(all).find(([name]) => subjectOf(name) === subject)?.[1]
  const records = (all, subject) => recordsIn(tableOf(all, subject), tableOf(released, subject) ?? [[]])
  const names = ['roster', 'scorecards', 'guests']
    .flatMap((subject) => records(released, subject))
    .flatMap(({ Name, Guest }) => (Name ?? Guest).replace(/^'/, ''))

  function factsAbout(subject) {
    const lines = records(tables, subject)
    for (const [heading, keep] of Object.entries(IN_WORDS[subject] ?? {}))
      for (const line of lines)
        if (line[heading] !== undefined) line[heading] = keep(line[heading], [...new Set(names)])
    return (subject === 'standings' ? withOnlyChampions(lines) : lines)
      .map((line) => JSON.stringify(line))
      .sort()
  }
  return Object.fromEntries(
    Object.keys(released)
      .map(subjectOf)
      .map((subject) => [subject, factsAbout(subject)]),
  )
}

/** Of `whatPagesSay`, which also has the cards of nights that are still open. */
export function factsOnPages({ nights, history, ...tables }, released) {
  const { nights: _nights, history: _history, ...releasedTables } = released
  const figuresOn = (card) => card.replace(/(?<=: ).*/, (score) => score.match(/\d+/g)?.join() ?? '')
  return {
    ...factsIn(tables, releasedTables),
    nights: nights.map(({ cards, traveler, prizes }) => ({
      cards: cards.map(figuresOn).sort(),
      traveler,
      prizes,
    })),
  }
}

/** Names, notes, ids, tokens and times, whatever their columns are called. Numbers and keywords may be stored otherwise. */
export function isWorthKeeping(value) {
  return typeof value === 'string' && !/^(-?[\d.]*|[a-z-]+)$/.test(value)
}

export function valuesIn(value) {
  if (value === null) return []
  return typeof value === 'object' ? Object.values(value).flatMap(valuesIn) : [value]
}
