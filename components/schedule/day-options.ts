import type { Option } from '@/components/ui/options'

export const NTH_WORDS = { '1': 'First', '2': 'Second', '3': 'Third', '4': 'Fourth', last: 'Last' }

/** Their values count from 1. */
export function numberedOptions(labels: string[]): Option[] {
  return labels.map((label, index) => ({ value: `${index + 1}`, label }))
}
