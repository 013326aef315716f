import * as mutations from '@/lib/features/imports/mutations'
import * as preview from '@/lib/features/imports/preview'
import { readingOf } from '@/lib/features/imports/reading'

// As the route does, but reading on this thread.
const afterReading = (work) => async (access, source, options) =>
  work(access, readingOf(source, options, access.group.rules.rounds), options)

export const previewImport = afterReading(preview.previewImport)
export const runImport = afterReading(mutations.runImport)
