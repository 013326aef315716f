// A change is carried out, and what it did is put to her before it is kept. Her yes runs it again, and it is kept
// only if it does the same, so the list that she reads is always the list that is applied.
import type { Transaction } from '@/lib/base/db/client'
import type { Proof } from '@/lib/core/access/access'
import { readPlans } from './queries'
import { describeChanges } from './words'

type Watch = <T>(
  tx: Transaction,
  access: Proof,
  work: () => Promise<T>,
) => Promise<{ result: T; changes: string[] }>

type Asking = {
  title: string
  yes: string
  /** The nights that it can touch. Without them it is every night to come. */
  nightIds?: string[]
  /** For consequences that lie outside the nights, such as debts. It runs the work, and answers with them. */
  watch?: Watch
}

/** `work` can `say` a consequence that only it knows of. With none at all there is no question. */
export async function withConsequences<T>(
  tx: Transaction,
  access: Proof,
  { title, yes, nightIds, watch }: Asking,
  work: (say: (consequence: string) => void) => Promise<T>,
): Promise<T> {
  const said: string[] = []
  const run = (): Promise<T> => work((consequence) => said.push(consequence))
  if (!access.ask) return run()
  const before = await readPlans(tx, access, nightIds)
  const { result, changes } = watch ? await watch(tx, access, run) : { result: await run(), changes: [] }
  const after = await readPlans(
    tx,
    access,
    before.nights.map(({ id }) => id),
  )
  const consequences = [...said, ...describeChanges(before, after, access), ...changes]
  if (consequences.length > 0) access.ask({ title, consequences, yes })
  return result
}
