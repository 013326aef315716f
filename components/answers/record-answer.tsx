import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { Submit } from '@/components/ui/submit'

const ANSWERS = { true: 'Yes', maybe: 'Maybe', false: 'No' }

/** For recording someone else's answer. A second tap on the one that is `recorded` takes it back. */
export function RecordAnswerButtons({
  field,
  whose,
  recorded,
}: {
  field: string
  whose: string
  recorded?: string
}): ReactNode {
  return Object.entries(ANSWERS).map(([value, label]) => (
    <Submit
      key={value}
      name={field}
      value={value === recorded ? '' : value}
      look={value === recorded ? 'chosen' : 'small'}
      label={`${label}${value === recorded ? ', as recorded' : ''}: ${whose}`}
    >
      {value === recorded && <Check />}
      {label}
    </Submit>
  ))
}
