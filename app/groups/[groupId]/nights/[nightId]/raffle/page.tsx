import { Shuffle, Tv } from 'lucide-react'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { LiveRefresh } from '@/components/live/live-refresh'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { drawAgain, drawAName } from '@/lib/features/fundraiser/actions'
import { listDraws } from '@/lib/features/fundraiser/raffle'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath, screenPath } from '@/lib/web/paths'

export default async function RafflePage(props: NightPageProps): Promise<ReactNode> {
  const { access, night } = await nightPage(props, 'record-night')
  if (!traitsOf(night).hasSignUp) redirect(nightPath(night))
  const [draws, values] = [await listDraws(access), nightFields(night)]
  return (
    <Page
      title="Raffles and door prizes"
      lead="Everyone who is checked in is in the hat, winners too."
      back={backToNight(night)}
    >
      <LiveRefresh {...values} />
      <Card>
        <Form action={drawAName} values={values} clearWhenDone className="flex flex-col gap-3">
          <TextField name="prize" label="The prize" placeholder="The spa basket" />
          <Submit>
            <Shuffle /> Draw a name
          </Submit>
        </Form>
        <ButtonLink look="quiet" href={screenPath(night)}>
          <Tv /> The big screen
        </ButtonLink>
      </Card>
      {draws.length > 0 && (
        <Card title="Drawn so far">
          <Rows>
            {draws.map(({ id, prize, winner, hadLeft }) => (
              <Row key={id} title={hadLeft ? `${winner.name} had left` : winner.name} detail={prize}>
                {!hadLeft && (
                  <ActionButton action={drawAgain} values={{ ...values, drawId: id }} look="small">
                    She has left<span className="sr-only">: draw {prize} again</span>
                  </ActionButton>
                )}
              </Row>
            ))}
          </Rows>
          {draws.some(({ onScreen }) => onScreen) && (
            <ActionButton action={drawAgain} values={values}>
              Put the game back on the big screen
            </ActionButton>
          )}
        </Card>
      )}
    </Page>
  )
}
