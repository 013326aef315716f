'use client'

import type { ReactNode } from 'react'
import { useBrowserValue } from '@/components/ui/browser-value'
import { Select } from '@/components/ui/fields'
import { useForm } from '@/components/ui/form'

const FAMILIAR: Record<string, string> = {
  'America/New_York': 'Eastern (New York)',
  'America/Chicago': 'Central (Chicago)',
  'America/Denver': 'Mountain (Denver)',
  'America/Phoenix': 'Arizona (Phoenix)',
  'America/Los_Angeles': 'Pacific (Los Angeles)',
  'America/Anchorage': 'Alaska (Anchorage)',
  'Pacific/Honolulu': 'Hawaii (Honolulu)',
}

/** `zones` come from the server, whose list may differ from the browser's. With none saved, it proposes the phone's. */
export function TimeZoneField({ zones }: { zones: string[] }): ReactNode {
  const phoneZone = useBrowserValue(
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    'America/New_York',
  )
  const zone = useForm().values?.timeZone ?? phoneZone
  const options = [...new Set([zone, ...Object.keys(FAMILIAR), ...zones])].map((value) => ({
    value,
    label: FAMILIAR[value] ?? value.replaceAll('_', ' ').replaceAll('/', ': '),
  }))
  return <Select key={zone} name="timeZone" label="Time zone" options={options} defaultValue={zone} />
}
