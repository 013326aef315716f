import { formatDate } from '@/lib/base/text/dates'
import { counted } from '@/lib/base/text/words'
import type { Highlight } from '@/lib/bunco/highlights'

export function describeHighlight(highlight: Highlight): string {
  const { count } = highlight
  const times = ['once', 'twice'][count - 1] ?? `${count} times`
  switch (highlight.kind) {
    case 'champion':
      return count > 0 ? `Top of the standings, with ${counted(count, 'win')}.` : 'Top of the standings.'
    case 'most-buncos':
      return `Nobody rolled more Buncos: ${count} in all.`
    case 'best-night':
      return `Won ${counted(count, 'round')} in one night, on ${formatDate(highlight.date, 'short')}.`
    case 'bunco-night':
      return `Rolled ${counted(count, 'Bunco')} in one night, on ${formatDate(highlight.date, 'short')}.`
    case 'every-night':
      return `Never missed a night: all ${count} of them.`
    case 'travelers':
      return `Had the traveler at the last bell ${times}.`
    case 'prizes':
      return `Took home ${counted(count, 'prize')}.`
    case 'buncos':
      return `Got to shout “Bunco!” ${times}.`
    case 'wins':
      return `Won ${counted(count, 'round')}.`
    case 'nights':
      return `Kept the dice rolling on ${counted(count, 'night')}.`
    case 'rounds':
      return `Kept the dice rolling for ${counted(count, 'round')}.`
  }
}
