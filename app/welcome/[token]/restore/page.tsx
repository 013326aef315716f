import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { BucketFields } from '@/components/recovery/bucket-fields'
import { StandalonePage } from '@/components/site/standalone-page'
import { AS_TYPED } from '@/components/ui/as-typed'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Restorer } from '@/components/ui/restorer'
import { Submit } from '@/components/ui/submit'
import { runtime } from '@/lib/base/runtime/runtime'
import { formatDate } from '@/lib/base/text/dates'
import { describeSize } from '@/lib/features/operating/words'
import { restoreSiteFromBucket, restoreSiteFromFolder } from '@/lib/features/recovery/actions'
import { backupsLeftHere, mayRestoreByLink, uploadLimit } from '@/lib/features/recovery/restoring'
import type { TokenProps } from '@/lib/web/pages'
import { organizerLinkPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'

export default async function RestorePage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  const may =
    (await linkPage(token, mayRestoreByLink)) ?? redirect(organizerLinkPath(encodeURIComponent(token)))
  const { bucket } = runtime().settings
  const leftHere = backupsLeftHere(may).map(({ name, kind, day, bytes }) => ({
    value: name,
    label: `${formatDate(day, 'short')}, ${kind.replace('-', ' ')}, ${describeSize(Math.ceil(bytes / 1024))}`,
  }))
  return (
    <StandalonePage
      title="Bring your site back"
      lead="At the same address as before, every link and phone will work again."
    >
      {leftHere.length > 0 && (
        <Form action={restoreSiteFromFolder} values={{ token }}>
          <h2 className="text-xl">From this server’s disk</h2>
          <Select name="name" label="Backup" hint="The latest is first." options={leftHere} />
          <Submit>Restore this backup</Submit>
        </Form>
      )}
      <h2 className="text-xl">From a file</h2>
      <Restorer label="Choose the backup" url={`${organizerLinkPath(token)}/backup`} limit={uploadLimit()} />
      <Form action={restoreSiteFromBucket} values={{ token }}>
        <h2 className="text-xl">From your bucket</h2>
        <p className="wrap-anywhere">
          {bucket
            ? `The site’s settings have the bucket ${bucket.address}. Its key is on your recovery sheet.`
            : 'Copy these from your recovery sheet.'}
        </p>
        {!bucket && <BucketFields />}
        <TextArea
          name="key"
          rows={4}
          label="Backup key"
          hint="Spaces and capitals don’t matter."
          {...AS_TYPED}
        />
        <Disclosure summary="Go back to an earlier day">
          <TextField name="day" type="date" label="As it was on" />
        </Disclosure>
        <Submit look={leftHere.length > 0 ? 'secondary' : 'primary'}>Restore from the bucket</Submit>
      </Form>
      <ButtonLink look="quiet" href={organizerLinkPath(token)}>
        Start a new site instead
      </ButtonLink>
    </StandalonePage>
  )
}
