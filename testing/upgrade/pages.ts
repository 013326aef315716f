// What pages say, without their wording: names, figures and winners.

const namesIn = (text, names) => names.filter((name) => text.includes(name))

/** The figures in each player's row of the page's tables, by name. A name that the public page shortens is blank. */
export async function readFigures(page, names) {
  const rows = await page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader') })
    .evaluateAll((all) =>
      all.map((row) => ({
        heading: row.querySelector('th').textContent.trim(),
        cells: [...row.querySelectorAll('td')].map((cell) => cell.textContent),
      })),
    )
  return rows
    .map(({ heading, cells }) => ({
      name: names.find((name) => heading.startsWith(name)) ?? '',
      figures: cells.flatMap((cell) => cell.match(/\d+(\.\d+)?/g) ?? []).map(Number),
    }))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'))
}

/** The first line with a name in it has the winners. A later one may name whom they beat. */
export async function readWinners(page, prizes, names) {
  const winners = {}
  for (const prize of prizes) {
    const text = await page.getByRole('listitem', { name: prize, exact: true }).first().innerText()
    winners[prize] = {
      winners:
        text
          .split('\n')
          .map((line) => namesIn(line, names))
          .find((found) => found.length > 0) ?? [],
      amount: text.match(/\$[\d.]*\d/)?.[0] ?? null,
    }
  }
  return winners
}
