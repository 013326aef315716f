import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form } from '@/components/ui/form'
import { ActionButton, Submit } from '@/components/ui/submit'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Operator } from '@/lib/core/access/access'
import { connectBucket, copyToBucketNow, disconnectBucket } from '@/lib/features/recovery/actions'
import { findBucketStatus } from '@/lib/features/recovery/queries'
import { ago } from '@/lib/features/recovery/words'
import { BucketFields } from './bucket-fields'

const TITLE = 'A copy somewhere else'

function BucketForm(): ReactNode {
  return (
    <Form action={connectBucket}>
      <BucketFields />
      <Submit>Test it and start copying</Submit>
    </Form>
  )
}

export async function BucketCard({ operator }: { operator: Operator }): Promise<ReactNode> {
  const status = await findBucketStatus(operator)
  if (!status)
    return (
      <Card title={TITLE}>
        <p>
          If this server is lost, so are the backups on it. The site can send a locked copy to a storage
          bucket whenever something has changed.
        </p>
        <Disclosure summary="Set up a bucket">
          <p>
            At a service with S3 storage, such as Backblaze B2 or Cloudflare R2, make a private bucket, and a
            key that can read and write only that bucket.
          </p>
          <BucketForm />
        </Disclosure>
      </Card>
    )
  const { bucket, uploadedAt, readBackAt, isPrinted } = status
  return (
    <Card title={TITLE}>
      <p className="wrap-anywhere">
        A locked copy goes to {bucket.address} each hour in which something has changed.
      </p>
      <p>
        {uploadedAt && readBackAt
          ? `The last one went ${ago(uploadedAt)}, and was read back whole ${ago(readBackAt)}.`
          : 'This server hasn’t sent one yet.'}
      </p>
      <ButtonLink look={isPrinted ? 'secondary' : 'primary'} href="/site/recovery-sheet">
        Print your recovery sheet
      </ButtonLink>
      <ActionButton action={copyToBucketNow}>Send a copy now</ActionButton>
      {runtime().settings.bucket ? (
        <p className="text-soft">The bucket is in the site’s settings at your host.</p>
      ) : (
        <Disclosure summary="Change the bucket or its keys">
          <BucketForm />
          <ActionButton action={disconnectBucket} look="quiet">
            Stop copying to a bucket
          </ActionButton>
        </Disclosure>
      )}
    </Card>
  )
}
