'use server'

// Loading these makes their forms known by name. A test holds the list against the forms that ask.
import '@/lib/features/accounts/sign-in-actions'
import '@/lib/features/calendar/actions'
import '@/lib/features/collections/actions'
import '@/lib/features/fundraiser/actions'
import '@/lib/features/groups/actions'
import '@/lib/features/house-rules/actions'
import '@/lib/features/undoing-imports/actions'
import '@/lib/features/invites/actions'
import '@/lib/features/joining/actions'
import '@/lib/features/kitty/actions'
import '@/lib/features/lineup/actions'
import '@/lib/features/merging/actions'
import '@/lib/features/moving-in/actions'
import '@/lib/features/nights/actions'
import '@/lib/features/operating/actions'
import '@/lib/features/paying/actions'
import '@/lib/features/photos/actions'
import '@/lib/features/play/actions'
import '@/lib/features/recovery/actions'
import '@/lib/features/roster/actions'
import '@/lib/features/schedule/actions'
import '@/lib/features/schedule/link-actions'
import '@/lib/features/seasons/actions'
import '@/lib/features/story/actions'
import '@/lib/features/subs/actions'
import type { FormState } from '@/lib/base/forms/state'
import { sayYes } from '@/lib/web/action'

export async function goAhead(_previous: FormState | null, form: FormData): Promise<FormState> {
  return sayYes(`${form.get('questionId')}`)
}
