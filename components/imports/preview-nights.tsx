'use client'

import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Row, Rows } from '@/components/ui/rows'
import { formatDate, monthName } from '@/lib/base/text/dates'
import { counted } from '@/lib/base/text/words'
import type { ResultCard } from '@/lib/features/imports/results'
import type { PreviewProps } from './import-choices'
import { RowCorrector } from './row-corrector'

function describeCard({ wins, losses, buncos, points, role, prizes, isHostess }: ResultCard): string {
  return [
    isHostess && 'hostess',
    ...prizes,
    wins === null ? points !== null && counted(points, 'point') : counted(wins, 'win'),
    losses !== null && counted(losses, 'loss', 'losses'),
    (wins ?? points) !== null && counted(buncos ?? 0, 'Bunco'),
    /sub|guest/.test(role) && `as a ${role}`,
  ]
    .filter(Boolean)
    .join(', ')
}

function SeasonChoice({ plan: { seasons }, choices, choose }: PreviewProps): ReactNode {
  const [season] = seasons
  if (!season) return null
  const [from, to] = [season.from, season.to].map((date) => monthName(Number(date.slice(5, 7))))
  return (
    <Select
      name=""
      label="Your seasons run"
      value={choices.calendarYears ? 'years' : 'found'}
      onChange={({ target }) => choose({ calendarYears: target.value === 'years' })}
      options={[
        { value: 'found', label: `${from} to ${to}` },
        { value: 'years', label: 'January to December' },
      ]}
    />
  )
}

export function PreviewNights(props: PreviewProps): ReactNode {
  const { plan, choose } = props
  const { nights, champions = [] } = plan
  const [totals] = nights.filter(({ isTotals }) => isTotals)
  return (
    <>
      <div>
        <h3 className="text-lg">{totals ? 'The season so far' : counted(nights.length, 'night')}</h3>
        {nights.map(({ date, time, cards }) => (
          <Disclosure
            key={date + time}
            summary={`${formatDate(date, 'short')}: ${counted(cards.length, cards.some(({ wins }) => wins !== null) && !totals ? 'card' : 'player')}`}
          >
            <Rows>
              {cards.map((card) => (
                <Row key={card.name} title={card.name} detail={describeCard(card)}>
                  <RowCorrector {...props} at={card.at} what={`${card.name}’s card`} />
                </Row>
              ))}
            </Rows>
          </Disclosure>
        ))}
      </div>
      {totals && (
        <TextField
          name=""
          type="date"
          label="These totals run up to"
          hint="They start the standings, and later nights are added to them."
          defaultValue={totals.date}
          onChange={({ target }) => choose({ totalsUntil: target.value || undefined })}
        />
      )}
      <SeasonChoice {...props} />
      {champions.map(({ name, champions: names, isFinished }) => (
        <p key={name}>
          {isFinished ? `Champion of ${name}` : `Leading ${name}`}: <strong>{names || 'nobody'}</strong>
        </p>
      ))}
    </>
  )
}
