import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { backToNight } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { ActionButton, Submit } from '@/components/ui/submit'
import { formatDate } from '@/lib/base/text/dates'
import { addDays, daysBetween } from '@/lib/bunco/dates'
import { describeWhen } from '@/lib/core/words/nights'
import { changeNightStatus, postponeNight } from '@/lib/features/nights/actions'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

/** The first day to come, after this one, that falls on the same weekday. */
function sameDayNextWeek(date: string, today: string): string {
  const weeksPast = Math.floor(daysBetween(date, today) / 7)
  return addDays(date, 7 * (Math.max(0, weeksPast) + 1))
}

export default async function PostponePage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  if (night.status === 'closed') redirect(nightPath(night))
  const [values, isOff] = [nightFields(night), night.status === 'cancelled']
  const nextWeek = sameDayNextWeek(night.date, viewer.group.today)
  return (
    <Page
      title={isOff ? 'Choose a new date' : 'Postpone or cancel'}
      lead={`It ${isOff ? 'was to be' : 'is'} on ${describeWhen(night)}.`}
      back={backToNight(night)}
    >
      {!night.scoringStarted && (
        <Card title="Move it to">
          <ActionButton action={postponeNight} values={{ ...values, date: nextWeek }} look="primary">
            {formatDate(nextWeek, 'day')}
          </ActionButton>
          <Form action={postponeNight} values={values}>
            <TextField name="date" label="Or another day" type="date" min={viewer.group.today} />
            <Submit look="secondary">Move it to that day</Submit>
          </Form>
          {!isOff && (
            <ActionButton action={changeNightStatus} values={{ ...values, move: 'postpone' }}>
              Postpone it, with no date yet
            </ActionButton>
          )}
        </Card>
      )}
      {(!isOff || night.postponed) && (
        <ActionButton action={changeNightStatus} values={{ ...values, move: 'cancel' }} look="quiet">
          Cancel this night
        </ActionButton>
      )}
    </Page>
  )
}
