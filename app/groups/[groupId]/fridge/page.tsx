import type { ReactNode } from 'react'
import { backTo } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { PrintButton } from '@/components/ui/print-button'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import { namesOf } from '@/lib/base/text/words'
import { addDays } from '@/lib/bunco/dates'
import { isAhead } from '@/lib/core/records/night-summary'
import { listRoster } from '@/lib/core/roster/queries'
import { listNights } from '@/lib/features/nights/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

type Line = { id: string; label: string; value: string | null }

/** In print, by how many rows of two lines each there are: the largest type in which they fit one page. */
function typeSizeFor(rows: number): string {
  return rows <= 18 ? 'print:text-[16pt]' : rows <= 24 ? 'print:text-[13pt]' : 'print:text-[10pt]'
}

function Lines({ title, lines }: { title: string; lines: Line[] }): ReactNode {
  return (
    lines.length > 0 && (
      <section aria-label={title}>
        <h3 className="border-b-2 border-ink text-[1.15em]">{title}</h3>
        <dl className="gap-x-8 sm:columns-2 print:columns-2">
          {lines.map(({ id, label, value }) => (
            <div
              key={id}
              className="flex break-inside-avoid flex-wrap justify-between gap-x-3 border-b border-line py-[0.15em]"
            >
              <dt className="font-semibold">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </section>
    )
  )
}

export default async function FridgeSheetPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'see-group')
  const { groupId, group } = access
  const [all, roster] = await Promise.all([listNights(access, access), listRoster(access)])
  const nights = all.filter((night) => isAhead(night, group.today) && night.date < addDays(group.today, 366))
  const usualTime = nights.at(-1)?.time
  const dates = nights.map(({ id, date, time, hosts }) => ({
    id,
    label: `${formatDate(date, 'brief')}${time === usualTime ? '' : `, ${formatTime(time)}`}`,
    value: namesOf(hosts),
  }))
  const [members = [], subs = []] = ['member', 'sub'].map((role) =>
    roster.flatMap(({ id, name, phone, ...player }) =>
      player.role === role && !player.retiredAt ? { id, label: name, value: phone } : [],
    ),
  )
  return (
    <Page
      title="The fridge sheet"
      lead="The dates and the phone numbers on one page."
      back={backTo(groupId, 'nights')}
      action={<PrintButton>Print it</PrintButton>}
    >
      <div
        className={`flex flex-col gap-[0.7em] rounded-xl bg-card p-4 print:p-0 print:leading-tight ${typeSizeFor((dates.length + members.length + subs.length) / 2)}`}
      >
        <h2 className="text-[1.6em]">{group.name}</h2>
        <Lines title={`Our dates${usualTime ? `, at ${formatTime(usualTime)}` : ''}`} lines={dates} />
        <Lines title="Members" lines={members} />
        <Lines title="Subs" lines={subs} />
        <p className="text-[0.75em]">As planned on {formatDate(group.today, 'short')}.</p>
      </div>
    </Page>
  )
}
