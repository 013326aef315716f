import { z } from 'zod'
import { checkbox, optionalId } from '@/lib/base/forms/fields'

export const handOverSchema = z.object({ hostessId: optionalId, isComing: checkbox, tradesTurns: checkbox })
export type HandOver = z.infer<typeof handOverSchema>
