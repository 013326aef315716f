import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'
import { notePushArrived } from '@/lib/features/delivery/outcomes'
import { reportRoute } from '@/lib/web/post-route'

export const POST = reportRoute(z.object({ tag: id }), ({ tag }) => notePushArrived(tag))
