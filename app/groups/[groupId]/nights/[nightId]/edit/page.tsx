import type { ReactNode } from 'react'
import { NightFields } from '@/components/nights/night-fields'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { ActionButton, Submit } from '@/components/ui/submit'
import { allowed } from '@/lib/core/access/access'
import { listRoster } from '@/lib/core/roster/queries'
import { removeNight, saveNight } from '@/lib/features/nights/actions'
import { nightFormValues } from '@/lib/features/nights/form-values'
import { mayDelete } from '@/lib/features/nights/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function EditNightPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  const organizer = allowed(viewer, 'manage-group')
  return (
    <Page
      title="The details"
      back={backToNight(night)}
      action={
        <ButtonLink look="small" href={nightPath(night, 'history')}>
          History
        </ButtonLink>
      }
    >
      <Card>
        <Form action={saveNight} values={nightFields(night)} stored={nightFormValues(night)}>
          <NightFields
            night={night}
            today={viewer.group.today}
            roster={organizer && (await listRoster(organizer))}
          />
          <Submit>Save</Submit>
        </Form>
      </Card>
      {organizer && (await mayDelete(organizer, night)) && (
        <ActionButton action={removeNight} values={nightFields(night)} look="quiet">
          Added by mistake? Delete it
        </ActionButton>
      )}
    </Page>
  )
}
