import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { formatDate, todayIn } from '@/lib/base/text/dates'
import type { Plan } from '@/lib/features/recovery/plan'

/** In fours, to be typed without losing her place. The gaps are not spaces, so it copies as one word. */
function InFours({ text }: { text: string }): ReactNode {
  return text.match(/^AGE-SECRET-KEY-1|.{1,4}/g)?.map((piece, index) => (
    <span key={index} className="mr-2 inline-block">
      {piece}
    </span>
  ))
}

export function RecoverySheet({ plan: { bucket, key }, site }: { plan: Plan; site: string }): ReactNode {
  const lines = {
    'Site address': site,
    'Bucket address': bucket.address,
    'Key ID': <InFours text={bucket.accessKeyId} />,
    'Secret key': <InFours text={bucket.secretAccessKey} />,
    ...(bucket.region && { Region: bucket.region }),
    'Backup key': <InFours text={key} />,
  }
  return (
    <Card title="Head Table recovery sheet">
      <p>
        Made on {formatDate(todayIn('UTC'), 'short')}. Whoever has this sheet can read everything on the site,
        and sign in as anyone.
      </p>
      <dl className="flex flex-col gap-3">
        {Object.entries(lines).map(([label, value]) => (
          <div key={label}>
            <dt className="font-semibold">{label}</dt>
            <dd className="font-mono text-lg wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <h3 className="text-lg">If the site is lost</h3>
      <ol className="flex list-decimal flex-col gap-1 pl-6">
        <li>
          Put up a new Head Table site at the same address, so that old links still lead to it. Choose any
          set-up code, and give it the same mail and text settings.
        </li>
        <li>Open it, and type the set-up code.</li>
        <li>Tap “bring it back”, and copy in what is on this sheet.</li>
        <li>Sign in. If you have forgotten your password, you can choose a new one there.</li>
      </ol>
      <p className="text-soft">
        Without Head Table, the free program age opens any file in the bucket with the backup key.
      </p>
    </Card>
  )
}
