import type { ReactNode } from 'react'
import { AS_TYPED } from '@/components/ui/as-typed'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'

export function BucketFields(): ReactNode {
  return (
    <>
      <TextField
        name="bucket.address"
        label="Bucket address"
        hint="The service’s S3 endpoint, a slash, and the bucket’s name."
        inputMode="url"
        {...AS_TYPED}
      />
      <TextField name="bucket.accessKeyId" label="Key ID" {...AS_TYPED} />
      <TextField name="bucket.secretAccessKey" label="Secret key" {...AS_TYPED} />
      <Disclosure summary="My bucket needs a region">
        <TextField
          name="bucket.region"
          label="Region"
          hint="Leave this empty for Backblaze, Cloudflare and Amazon."
          {...AS_TYPED}
        />
      </Disclosure>
    </>
  )
}
